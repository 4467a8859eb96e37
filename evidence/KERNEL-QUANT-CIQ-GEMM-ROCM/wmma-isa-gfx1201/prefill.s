	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[8:10], s[0:1], 0x18
	s_lshl_b32 s3, ttmp9, 2
	v_lshrrev_b32_e32 v1, 5, v0
	s_wait_kmcnt 0x0
	s_ashr_i32 s2, s8, 31
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshr_b32 s2, s2, 28
	s_add_co_i32 s2, s8, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
	s_ashr_i32 s2, s2, 4
	s_and_b32 s4, s8, 15
	s_add_co_ci_u32 s11, s2, 0
	s_abs_i32 s2, s11
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_2)
	s_cvt_f32_u32 s4, s2
	s_sub_co_i32 s5, 0, s2
	v_rcp_iflag_f32_e32 v2, s4
	s_delay_alu instid0(TRANS32_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_readfirstlane_b32 s4, v2
	v_or_b32_e32 v2, s3, v1
	s_mul_f32 s4, s4, 0x4f7ffffe
	v_sub_nc_u32_e32 v3, 0, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_cvt_u32_f32 s4, s4
	v_max_i32_e32 v3, v3, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mul_i32 s5, s5, s4
	s_wait_alu depctr_sa_sdst(0)
	s_mul_hi_u32 s5, s4, s5
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s4, s4, s5
	s_wait_alu depctr_sa_sdst(0)
	v_mul_hi_u32 v4, v3, s4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v5, v4, s2
	v_sub_nc_u32_e32 v3, v3, v5
	v_add_nc_u32_e32 v5, 1, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_subrev_nc_u32_e32 v6, s2, v3
	v_cmp_le_u32_e32 vcc_lo, s2, v3
	v_dual_cndmask_b32 v4, v4, v5 :: v_dual_cndmask_b32 v3, v3, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v5, 1, v4
	v_cmp_le_u32_e32 vcc_lo, s2, v3
	s_xor_b32 s2, s3, s11
	s_wait_alu depctr_sa_sdst(0)
	s_ashr_i32 s2, s2, 31
	s_wait_alu depctr_va_vcc(0)
	v_cndmask_b32_e32 v3, v4, v5, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xor_b32_e32 v3, s2, v3
	v_subrev_nc_u32_e32 v3, s2, v3
	s_mov_b32 s2, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b32_e32 v13, 4, v3
	v_cmpx_gt_i32_e64 s9, v13
	s_cbranch_execz .LBB0_44
; %bb.1:
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[2:3], s[0:1], 0x10
	v_mul_lo_u32 v3, v3, s11
	v_and_b32_e32 v16, 15, v0
	s_cmp_gt_i32 s10, 0
	s_delay_alu instid0(VALU_DEP_2)
	v_sub_nc_u32_e32 v4, v2, v3
	v_lshrrev_b32_e32 v2, 1, v0
	s_cbranch_scc1 .LBB0_3
; %bb.2:
	v_and_b32_e32 v3, 15, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_and_b32_e32 v19, 8, v2
	s_mov_b32 s0, 0
	s_branch .LBB0_4
.LBB0_3:
	s_mov_b32 s0, -1
                                        ; implicit-def: $vgpr3
                                        ; implicit-def: $vgpr19
.LBB0_4:
	s_delay_alu instid0(VALU_DEP_2)
	v_dual_mov_b32 v12, 0 :: v_dual_lshlrev_b32 v15, 4, v4
	v_dual_mov_b32 v6, 0 :: v_dual_mov_b32 v9, 0
	v_dual_mov_b32 v14, 0 :: v_dual_mov_b32 v17, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v22, 0
	s_and_not1_b32 vcc_lo, exec_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB0_28
; %bb.5:
	v_bfe_u32 v9, v0, 2, 3
	v_dual_mov_b32 v12, 0 :: v_dual_and_b32 v3, 3, v0
	v_lshlrev_b32_e32 v4, 4, v0
	s_add_co_i32 s1, s9, -1
	s_delay_alu instid0(VALU_DEP_3)
	v_or_b32_e32 v0, v13, v9
	v_mad_u32_u24 v14, 0x1700, v1, 0
	v_cmp_lt_u32_e32 vcc_lo, 1, v3
	v_and_b32_e32 v21, 16, v4
	v_lshlrev_b32_e32 v17, 5, v3
	v_or_b32_e32 v1, 8, v0
	v_min_i32_e32 v4, s1, v0
	v_lshlrev_b32_e32 v18, 6, v3
	v_lshlrev_b32_e32 v20, 2, v3
	v_lshlrev_b32_e32 v22, 3, v3
	v_cmp_eq_u32_e64 s0, 0, v3
	v_min_i32_e32 v3, s1, v1
	v_mad_co_u64_u32 v[0:1], null, v4, s10, 0
	v_ashrrev_i32_e32 v4, 31, v4
	v_mad_u32_u24 v25, 0x170, v9, v14
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_4)
	v_mad_co_u64_u32 v[6:7], null, v3, s10, 0
	v_ashrrev_i32_e32 v8, 31, v3
	v_mad_u32_u24 v23, 0x170, v16, v14
	v_mad_co_u64_u32 v[3:4], null, v4, s10, v[1:2]
	v_mad_co_u64_u32 v[4:5], null, 0x90, v0, 0
	v_mad_co_u64_u32 v[0:1], null, v8, s10, v[7:8]
	v_mad_co_u64_u32 v[7:8], null, 0x90, v6, 0
	v_mov_b32_e32 v14, 0
	s_wait_kmcnt 0x0
	v_mad_co_i64_i32 v[10:11], null, 0x130, v15, s[2:3]
	v_mad_co_u64_u32 v[5:6], null, 0x90, v3, v[5:6]
	v_add_co_u32 v26, s1, v4, v17
	v_mad_co_u64_u32 v[8:9], null, 0x90, v0, v[8:9]
	v_and_b32_e32 v19, 8, v2
	v_mul_u32_u24_e32 v24, 0x130, v16
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v27, null, 0, v5, s1
	v_add_co_u32 v28, s1, v7, v17
	v_mov_b32_e32 v17, 0
	v_or_b32_e32 v32, 32, v18
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v29, null, 0, v8, s1
	v_add_nc_u32_e32 v30, v25, v18
	v_add_nc_u32_e32 v31, v25, v22
	v_add_nc_u32_e32 v32, v25, v32
	v_dual_mov_b32 v22, 0 :: v_dual_add_nc_u32 v33, v25, v20
	v_dual_mov_b32 v6, 0 :: v_dual_mov_b32 v9, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v20, 0
	s_add_co_i32 s1, s8, 7
	s_mov_b32 s2, 0
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 s3, s1, -8
	s_branch .LBB0_7
.LBB0_6:                                ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_mad_co_i64_i32 v[34:35], null, 0x130, s2, v[10:11]
	; wave barrier
	s_add_co_i32 s10, s10, -1
	s_add_co_i32 s2, s2, s3
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s10, 0
	s_add_nc_u64 s[6:7], s[6:7], 0x90
	v_add_co_u32 v0, s1, v34, v24
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, 0, v35, s1
	v_mad_co_u64_u32 v[34:35], null, 0x130, v19, v[34:35]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_add_co_u32 v0, s1, v0, v19
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, 0, v1, s1
	s_clause 0x14
	global_load_b32 v124, v[34:35], off offset:288
	global_load_b32 v125, v[34:35], off offset:592
	global_load_b32 v126, v[34:35], off offset:896
	global_load_b32 v127, v[34:35], off offset:1200
	global_load_b32 v128, v[34:35], off offset:1504
	global_load_b32 v129, v[34:35], off offset:1808
	global_load_b32 v130, v[34:35], off offset:2112
	global_load_b32 v131, v[34:35], off offset:2416
	global_load_b64 v[42:43], v[0:1], off
	global_load_b64 v[50:51], v[0:1], off offset:32
	global_load_b64 v[60:61], v[0:1], off offset:64
	global_load_b64 v[68:69], v[0:1], off offset:48
	global_load_b64 v[62:63], v[0:1], off offset:16
	global_load_b64 v[70:71], v[0:1], off offset:96
	global_load_b64 v[76:77], v[0:1], off offset:128
	global_load_b64 v[78:79], v[0:1], off offset:80
	global_load_b64 v[92:93], v[0:1], off offset:144
	global_load_b64 v[84:85], v[0:1], off offset:160
	global_load_b64 v[86:87], v[0:1], off offset:112
	global_load_b64 v[94:95], v[0:1], off offset:192
	global_load_b64 v[116:117], v[0:1], off offset:224
	v_add_co_u32 v2, s1, v0, v19
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, 0, v1, s1
	s_clause 0x3
	global_load_b64 v[118:119], v[0:1], off offset:176
	global_load_b64 v[120:121], v[0:1], off offset:208
	global_load_b64 v[122:123], v[0:1], off offset:240
	global_load_b128 v[0:3], v[2:3], off offset:256
	v_add_nc_u32_e32 v132, v23, v19
	ds_load_2addr_b64 v[56:59], v132 offset1:2
	ds_load_2addr_b64 v[64:67], v132 offset0:4 offset1:6
	ds_load_2addr_b64 v[72:75], v132 offset0:8 offset1:10
	ds_load_2addr_b64 v[80:83], v132 offset0:12 offset1:14
	ds_load_2addr_b64 v[88:91], v132 offset0:16 offset1:18
	ds_load_2addr_b64 v[96:99], v132 offset0:20 offset1:22
	ds_load_2addr_b64 v[100:103], v132 offset0:24 offset1:26
	ds_load_b128 v[104:107], v23 offset:256
	ds_load_b128 v[108:111], v23 offset:272
	ds_load_2addr_b64 v[112:115], v132 offset0:28 offset1:30
	s_wait_loadcnt_dscnt 0x1009
	v_wmma_i32_16x16x16_iu8 v[34:41], v[42:43], v[56:57], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xf08
	v_wmma_i32_16x16x16_iu8 v[42:49], v[50:51], v[64:65], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xe07
	v_wmma_i32_16x16x16_iu8 v[50:57], v[60:61], v[72:73], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xc
	v_wmma_i32_16x16x16_iu8 v[34:41], v[62:63], v[58:59], v[34:41] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xb06
	v_wmma_i32_16x16x16_iu8 v[58:65], v[70:71], v[80:81], 0 neg_lo:[1,1,0]
	v_wmma_i32_16x16x16_iu8 v[42:49], v[68:69], v[66:67], v[42:49] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xa05
	v_wmma_i32_16x16x16_iu8 v[66:73], v[76:77], v[88:89], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x9
	v_wmma_i32_16x16x16_iu8 v[50:57], v[78:79], v[74:75], v[50:57] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x704
	v_wmma_i32_16x16x16_iu8 v[74:81], v[84:85], v[96:97], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x6
	v_wmma_i32_16x16x16_iu8 v[58:65], v[86:87], v[82:83], v[58:65] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x503
	v_wmma_i32_16x16x16_iu8 v[82:89], v[94:95], v[100:101], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x3
	v_wmma_i32_16x16x16_iu8 v[74:81], v[118:119], v[98:99], v[74:81] neg_lo:[1,1,0]
	ds_load_b64 v[98:99], v132 offset:320
	v_wmma_i32_16x16x16_iu8 v[66:73], v[92:93], v[90:91], v[66:73] neg_lo:[1,1,0]
	s_wait_dscnt 0x1
	v_wmma_i32_16x16x16_iu8 v[90:97], v[116:117], v[112:113], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x2
	v_wmma_i32_16x16x16_iu8 v[82:89], v[120:121], v[102:103], v[82:89] neg_lo:[1,1,0]
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v100, 7, v0
	v_lshrrev_b32_e32 v101, 7, v1
	v_lshrrev_b32_e32 v102, 7, v2
	v_lshrrev_b32_e32 v103, 7, v3
	v_perm_b32 v112, v1, v0, 0x6040200
	v_mul_lo_u32 v0, v34, v104
	v_mul_lo_u32 v1, v35, v104
	v_mul_lo_u32 v34, v38, v104
	v_mul_lo_u32 v35, v39, v104
	ds_load_b64 v[38:39], v23 offset:336
	v_perm_b32 v113, v3, v2, 0x6040200
	v_perm_b32 v2, v101, v100, 0x6040200
	v_perm_b32 v3, v103, v102, 0x6040200
	v_wmma_i32_16x16x16_iu8 v[90:97], v[122:123], v[114:115], v[90:97] neg_lo:[1,1,0]
	v_mul_lo_u32 v114, v66, v108
	v_mul_lo_u32 v115, v67, v108
	v_mul_lo_u32 v116, v68, v108
	v_mul_lo_u32 v117, v69, v108
	v_mul_lo_u32 v118, v70, v108
	v_mul_lo_u32 v119, v71, v108
	v_mul_lo_u32 v120, v72, v108
	v_mul_lo_u32 v108, v73, v108
	s_wait_dscnt 0x1
	v_wmma_i32_16x16x16_iu8 v[66:73], v[2:3], v[98:99], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v2, v36, v104
	v_mul_lo_u32 v36, v40, v104
	v_mul_lo_u32 v3, v37, v104
	v_mul_lo_u32 v37, v41, v104
	v_mul_lo_u32 v100, v50, v106
	v_mul_lo_u32 v101, v51, v106
	v_mad_co_u64_u32 v[50:51], null, v42, v105, v[0:1]
	v_mad_co_u64_u32 v[0:1], null, v43, v105, v[1:2]
	v_mad_co_u64_u32 v[42:43], null, v46, v105, v[34:35]
	v_mad_co_u64_u32 v[34:35], null, v47, v105, v[35:36]
	v_mad_co_u64_u32 v[1:2], null, v44, v105, v[2:3]
	v_mad_co_u64_u32 v[35:36], null, v48, v105, v[36:37]
	v_mul_lo_u32 v52, v52, v106
	v_mul_lo_u32 v53, v53, v106
	v_mul_lo_u32 v54, v54, v106
	v_mul_lo_u32 v55, v55, v106
	v_mul_lo_u32 v56, v56, v106
	v_mul_lo_u32 v57, v57, v106
	v_mul_lo_u32 v58, v58, v107
	v_mul_lo_u32 v59, v59, v107
	v_mul_lo_u32 v60, v60, v107
	v_mul_lo_u32 v61, v61, v107
	v_mul_lo_u32 v62, v62, v107
	v_mul_lo_u32 v63, v63, v107
	v_mul_lo_u32 v64, v64, v107
	v_mul_lo_u32 v65, v65, v107
	v_mad_co_u64_u32 v[2:3], null, v45, v105, v[3:4]
	s_wait_dscnt 0x0
	v_mad_co_u64_u32 v[36:37], null, v49, v105, v[37:38]
	v_mul_lo_u32 v74, v74, v109
	v_mul_lo_u32 v75, v75, v109
	v_mul_lo_u32 v76, v76, v109
	v_mul_lo_u32 v77, v77, v109
	v_mul_lo_u32 v78, v78, v109
	v_mul_lo_u32 v79, v79, v109
	v_mul_lo_u32 v80, v80, v109
	v_mul_lo_u32 v81, v81, v109
	v_lshlrev_b32_e32 v66, 7, v66
	v_lshlrev_b32_e32 v67, 7, v67
	v_lshlrev_b32_e32 v68, 7, v68
	v_lshlrev_b32_e32 v69, 7, v69
	v_lshlrev_b32_e32 v70, 7, v70
	v_lshlrev_b32_e32 v71, 7, v71
	v_lshlrev_b32_e32 v72, 7, v72
	v_lshlrev_b32_e32 v73, 7, v73
	v_and_b32_e32 v40, 0x7f7f7f7f, v112
	v_and_b32_e32 v41, 0x7f7f7f7f, v113
	v_add3_u32 v3, v50, v100, v58
	v_add3_u32 v0, v0, v101, v59
	v_add3_u32 v1, v1, v52, v60
	v_add3_u32 v2, v2, v53, v61
	v_add3_u32 v37, v42, v54, v62
	v_add3_u32 v34, v34, v55, v63
	v_add3_u32 v35, v35, v56, v64
	v_add3_u32 v36, v36, v57, v65
	v_mul_lo_u32 v82, v82, v110
	v_mul_lo_u32 v83, v83, v110
	v_mul_lo_u32 v84, v84, v110
	v_mul_lo_u32 v85, v85, v110
	v_mul_lo_u32 v86, v86, v110
	v_mul_lo_u32 v87, v87, v110
	v_mul_lo_u32 v88, v88, v110
	v_mul_lo_u32 v89, v89, v110
	v_mul_lo_u32 v90, v90, v111
	v_mul_lo_u32 v91, v91, v111
	v_mul_lo_u32 v92, v92, v111
	v_mul_lo_u32 v93, v93, v111
	v_mul_lo_u32 v94, v94, v111
	v_mul_lo_u32 v95, v95, v111
	v_mul_lo_u32 v96, v96, v111
	v_mul_lo_u32 v97, v97, v111
	v_wmma_i32_16x16x16_iu8 v[66:73], v[40:41], v[98:99], v[66:73] neg_lo:[1,1,0]
	v_add3_u32 v3, v3, v114, v74
	v_add3_u32 v0, v0, v115, v75
	v_add3_u32 v1, v1, v116, v76
	v_add3_u32 v2, v2, v117, v77
	v_add3_u32 v37, v37, v118, v78
	v_add3_u32 v34, v34, v119, v79
	v_add3_u32 v35, v35, v120, v80
	v_add3_u32 v36, v36, v108, v81
	v_cvt_f32_i32_e32 v40, v66
	v_cvt_f32_i32_e32 v41, v67
	v_cvt_f32_i32_e32 v42, v68
	v_cvt_f32_i32_e32 v43, v69
	v_cvt_f32_i32_e32 v44, v70
	v_cvt_f32_i32_e32 v45, v71
	v_cvt_f32_i32_e32 v46, v72
	v_cvt_f32_i32_e32 v47, v73
	v_add3_u32 v3, v3, v82, v90
	v_add3_u32 v0, v0, v83, v91
	v_add3_u32 v1, v1, v84, v92
	v_add3_u32 v2, v2, v85, v93
	v_add3_u32 v37, v37, v86, v94
	v_add3_u32 v34, v34, v87, v95
	v_add3_u32 v35, v35, v88, v96
	v_add3_u32 v36, v36, v89, v97
	v_mul_f32_e32 v40, v39, v40
	v_mul_f32_e32 v41, v39, v41
	v_mul_f32_e32 v42, v39, v42
	v_mul_f32_e32 v43, v39, v43
	v_mul_f32_e32 v44, v39, v44
	v_mul_f32_e32 v45, v39, v45
	v_mul_f32_e32 v46, v39, v46
	v_mul_f32_e32 v39, v39, v47
	v_cvt_f32_i32_e32 v3, v3
	v_cvt_f32_i32_e32 v0, v0
	v_cvt_f32_i32_e32 v1, v1
	v_cvt_f32_i32_e32 v2, v2
	v_cvt_f32_i32_e32 v37, v37
	v_cvt_f32_i32_e32 v34, v34
	v_cvt_f32_i32_e32 v35, v35
	v_cvt_f32_i32_e32 v36, v36
	v_fma_f32 v3, v38, v3, -v40
	v_fma_f32 v0, v38, v0, -v41
	v_fma_f32 v1, v38, v1, -v42
	v_fma_f32 v2, v38, v2, -v43
	v_fma_f32 v37, v38, v37, -v44
	v_fma_f32 v34, v38, v34, -v45
	v_fma_f32 v35, v38, v35, -v46
	v_fma_f32 v36, v38, v36, -v39
	v_fmac_f32_e32 v22, v124, v3
	v_fmac_f32_e32 v20, v125, v0
	v_dual_fmac_f32 v18, v1, v126 :: v_dual_fmac_f32 v17, v2, v127
	v_dual_fmac_f32 v14, v37, v128 :: v_dual_fmac_f32 v9, v34, v129
	v_fmac_f32_e32 v6, v35, v130
	v_fmac_f32_e32 v12, v36, v131
	; wave barrier
	s_cbranch_scc1 .LBB0_27
.LBB0_7:                                ; =>This Inner Loop Header: Depth=1
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v0, s1, s6, v4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s7, v5, s1
                                        ; implicit-def: $vgpr34
	global_load_b128 v[0:3], v[0:1], off
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB0_9
; %bb.8:                                ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v34, 2, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v34, 0x30303030, v34
	v_and_or_b32 v34, 0xf0f0f0f, v3, v34
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB0_11
	s_branch .LBB0_10
.LBB0_9:                                ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB0_11
.LBB0_10:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v34, 0x3f3f3f3f, v1
.LBB0_11:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
                                        ; implicit-def: $vgpr1
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB0_13
; %bb.12:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v1, 2, v2
	v_lshrrev_b32_e32 v3, 4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 0x30303030, v1
	v_and_or_b32 v1, 0xf0f0f0f, v3, v1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execnz .LBB0_14
	s_branch .LBB0_15
.LBB0_13:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB0_15
.LBB0_14:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v1, 0x3f3f3f3f, v2
.LBB0_15:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	s_wait_loadcnt 0x0
	v_add_co_u32 v2, s1, s6, v26
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, s7, v27, s1
	v_lshrrev_b32_e32 v1, v21, v1
	s_clause 0x1
	global_load_b128 v[35:38], v[2:3], off offset:16
	global_load_b128 v[39:42], v[2:3], off offset:32
	v_lshrrev_b32_e32 v3, v21, v34
	v_lshlrev_b32_e32 v2, 8, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_perm_b32 v43, v2, v1, 0xc060c00
	v_bfe_u32 v1, v34, v21, 8
	v_bfe_u32 v2, v3, 8, 8
	s_delay_alu instid0(VALU_DEP_3)
	v_mul_u32_u24_e32 v3, 0x101, v43
	s_wait_loadcnt 0x1
	v_and_b32_e32 v43, 0xf0f0f0f, v35
	v_and_b32_e32 v44, 0xf0f0f0f, v36
	v_and_b32_e32 v45, 0xf0f0f0f, v37
	v_and_b32_e32 v46, 0xf0f0f0f, v38
	s_wait_loadcnt 0x0
	v_and_b32_e32 v47, 0xf0f0f0f, v39
	v_and_b32_e32 v48, 0xf0f0f0f, v40
	v_and_b32_e32 v49, 0xf0f0f0f, v41
	v_lshrrev_b32_e32 v34, 4, v35
	v_lshrrev_b32_e32 v35, 4, v36
	v_lshrrev_b32_e32 v36, 4, v37
	v_lshrrev_b32_e32 v37, 4, v38
	v_lshrrev_b32_e32 v38, 4, v39
	v_lshrrev_b32_e32 v39, 4, v40
	v_lshrrev_b32_e32 v40, 4, v41
	v_lshrrev_b32_e32 v41, 4, v42
	v_and_b32_e32 v50, 0xf0f0f0f, v42
	v_and_b32_e32 v38, 0xf0f0f0f, v38
	v_and_b32_e32 v39, 0xf0f0f0f, v39
	v_and_b32_e32 v40, 0xf0f0f0f, v40
	v_and_b32_e32 v41, 0xf0f0f0f, v41
	v_and_b32_e32 v34, 0xf0f0f0f, v34
	v_and_b32_e32 v35, 0xf0f0f0f, v35
	v_and_b32_e32 v36, 0xf0f0f0f, v36
	v_and_b32_e32 v37, 0xf0f0f0f, v37
	ds_store_b128 v30, v[43:46]
	ds_store_b128 v30, v[47:50] offset:16
	ds_store_b64 v31, v[1:2] offset:256
	ds_store_b128 v30, v[38:41] offset:48
	ds_store_b128 v32, v[34:37]
	ds_store_b32 v33, v3 offset:320
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_17
; %bb.16:                               ;   in Loop: Header=BB0_7 Depth=1
	v_lshrrev_b32_e32 v1, 16, v0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_cvt_f32_f16_e32 v1, v1
	ds_store_b64 v25, v[0:1] offset:336
.LBB0_17:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_add_co_u32 v0, s1, s6, v7
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s7, v8, s1
                                        ; implicit-def: $vgpr34
	global_load_b128 v[0:3], v[0:1], off
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB0_19
; %bb.18:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v34, 2, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v34, 0x30303030, v34
	v_and_or_b32 v34, 0xf0f0f0f, v3, v34
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB0_21
	s_branch .LBB0_20
.LBB0_19:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB0_21
.LBB0_20:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v34, 0x3f3f3f3f, v1
.LBB0_21:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
                                        ; implicit-def: $vgpr1
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB0_23
; %bb.22:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v1, 2, v2
	v_lshrrev_b32_e32 v3, 4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 0x30303030, v1
	v_and_or_b32 v1, 0xf0f0f0f, v3, v1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execnz .LBB0_24
	s_branch .LBB0_25
.LBB0_23:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB0_25
.LBB0_24:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v1, 0x3f3f3f3f, v2
.LBB0_25:                               ;   in Loop: Header=BB0_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	s_wait_loadcnt 0x0
	v_add_co_u32 v2, s1, s6, v28
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, s7, v29, s1
	v_lshrrev_b32_e32 v1, v21, v1
	s_clause 0x1
	global_load_b128 v[35:38], v[2:3], off offset:16
	global_load_b128 v[39:42], v[2:3], off offset:32
	v_lshrrev_b32_e32 v3, v21, v34
	v_lshlrev_b32_e32 v2, 8, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_perm_b32 v43, v2, v1, 0xc060c00
	v_bfe_u32 v1, v34, v21, 8
	v_bfe_u32 v2, v3, 8, 8
	s_delay_alu instid0(VALU_DEP_3)
	v_mul_u32_u24_e32 v3, 0x101, v43
	s_wait_loadcnt 0x1
	v_and_b32_e32 v43, 0xf0f0f0f, v35
	v_and_b32_e32 v44, 0xf0f0f0f, v36
	v_and_b32_e32 v45, 0xf0f0f0f, v37
	v_and_b32_e32 v46, 0xf0f0f0f, v38
	s_wait_loadcnt 0x0
	v_and_b32_e32 v47, 0xf0f0f0f, v39
	v_and_b32_e32 v48, 0xf0f0f0f, v40
	v_and_b32_e32 v49, 0xf0f0f0f, v41
	v_lshrrev_b32_e32 v34, 4, v35
	v_lshrrev_b32_e32 v35, 4, v36
	v_lshrrev_b32_e32 v36, 4, v37
	v_lshrrev_b32_e32 v37, 4, v38
	v_lshrrev_b32_e32 v38, 4, v39
	v_lshrrev_b32_e32 v39, 4, v40
	v_lshrrev_b32_e32 v40, 4, v41
	v_lshrrev_b32_e32 v41, 4, v42
	v_and_b32_e32 v50, 0xf0f0f0f, v42
	v_and_b32_e32 v38, 0xf0f0f0f, v38
	v_and_b32_e32 v39, 0xf0f0f0f, v39
	v_and_b32_e32 v40, 0xf0f0f0f, v40
	v_and_b32_e32 v41, 0xf0f0f0f, v41
	v_and_b32_e32 v34, 0xf0f0f0f, v34
	v_and_b32_e32 v35, 0xf0f0f0f, v35
	v_and_b32_e32 v36, 0xf0f0f0f, v36
	v_and_b32_e32 v37, 0xf0f0f0f, v37
	ds_store_b128 v30, v[43:46] offset:2944
	ds_store_b128 v30, v[47:50] offset:2960
	ds_store_b64 v31, v[1:2] offset:3200
	ds_store_b128 v30, v[38:41] offset:2992
	ds_store_b128 v32, v[34:37] offset:2944
	ds_store_b32 v33, v3 offset:3264
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_6
; %bb.26:                               ;   in Loop: Header=BB0_7 Depth=1
	v_lshrrev_b32_e32 v1, 16, v0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_cvt_f32_f16_e32 v1, v1
	ds_store_b64 v25, v[0:1] offset:3280
	s_branch .LBB0_6
.LBB0_27:
	v_mov_b32_e32 v3, v16
.LBB0_28:
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v3, v13
	v_or_b32_e32 v2, v19, v15
	v_ashrrev_i32_e32 v1, 31, v0
	v_cmp_gt_i32_e32 vcc_lo, s9, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_cmp_gt_i32_e64 s0, s8, v2
	v_lshlrev_b64_e32 v[3:4], 2, v[0:1]
	s_and_b32 s0, vcc_lo, s0
	s_wait_kmcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, s1, s4, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s5, v4, s1
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_30
; %bb.29:
	v_mad_co_i64_i32 v[3:4], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v22, off
.LBB0_30:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 1, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_32
; %bb.31:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v20, off
.LBB0_32:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 2, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_34
; %bb.33:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v18, off
.LBB0_34:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 3, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_36
; %bb.35:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v17, off
.LBB0_36:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 4, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_38
; %bb.37:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v14, off
.LBB0_38:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 5, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_40
; %bb.39:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v9, off
.LBB0_40:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 6, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_42
; %bb.41:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v6, off
.LBB0_42:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v2, 7, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v2
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .LBB0_44
; %bb.43:
	v_mad_co_i64_i32 v[2:3], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[2:3], 2, v[2:3]
	v_add_co_u32 v0, vcc_lo, v0, v2
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v1, null, v1, v3, vcc_lo
	global_store_b32 v[0:1], v12, off
.LBB0_44:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 133
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 35
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end0:
	.size	_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end0-_ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 133
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 12
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4456
; TotalNumSgprs: 14
; NumVgprs: 133
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 16
; NumSGPRsForWavesPerEU: 14
; NumVGPRsForWavesPerEU: 133
; Occupancy: 10
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[8:10], s[0:1], 0x18
	s_lshl_b32 s3, ttmp9, 3
	v_lshrrev_b32_e32 v1, 5, v0
	s_wait_kmcnt 0x0
	s_ashr_i32 s2, s8, 31
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshr_b32 s2, s2, 28
	s_add_co_i32 s2, s8, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
	s_ashr_i32 s2, s2, 4
	s_and_b32 s4, s8, 15
	s_add_co_ci_u32 s11, s2, 0
	s_abs_i32 s2, s11
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_2)
	s_cvt_f32_u32 s4, s2
	s_sub_co_i32 s5, 0, s2
	v_rcp_iflag_f32_e32 v2, s4
	s_delay_alu instid0(TRANS32_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_readfirstlane_b32 s4, v2
	v_or_b32_e32 v2, s3, v1
	s_mul_f32 s4, s4, 0x4f7ffffe
	v_sub_nc_u32_e32 v3, 0, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_cvt_u32_f32 s4, s4
	v_max_i32_e32 v3, v3, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mul_i32 s5, s5, s4
	s_wait_alu depctr_sa_sdst(0)
	s_mul_hi_u32 s5, s4, s5
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s4, s4, s5
	s_wait_alu depctr_sa_sdst(0)
	v_mul_hi_u32 v4, v3, s4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v5, v4, s2
	v_sub_nc_u32_e32 v3, v3, v5
	v_add_nc_u32_e32 v5, 1, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_subrev_nc_u32_e32 v6, s2, v3
	v_cmp_le_u32_e32 vcc_lo, s2, v3
	v_dual_cndmask_b32 v4, v4, v5 :: v_dual_cndmask_b32 v3, v3, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v5, 1, v4
	v_cmp_le_u32_e32 vcc_lo, s2, v3
	s_xor_b32 s2, s3, s11
	s_wait_alu depctr_sa_sdst(0)
	s_ashr_i32 s2, s2, 31
	s_wait_alu depctr_va_vcc(0)
	v_cndmask_b32_e32 v3, v4, v5, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xor_b32_e32 v3, s2, v3
	v_subrev_nc_u32_e32 v3, s2, v3
	s_mov_b32 s2, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b32_e32 v13, 4, v3
	v_cmpx_gt_i32_e64 s9, v13
	s_cbranch_execz .LBB1_44
; %bb.1:
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[2:3], s[0:1], 0x10
	v_mul_lo_u32 v3, v3, s11
	v_and_b32_e32 v16, 15, v0
	s_cmp_gt_i32 s10, 0
	s_delay_alu instid0(VALU_DEP_2)
	v_sub_nc_u32_e32 v4, v2, v3
	v_lshrrev_b32_e32 v2, 1, v0
	s_cbranch_scc1 .LBB1_3
; %bb.2:
	v_and_b32_e32 v3, 15, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_and_b32_e32 v19, 8, v2
	s_mov_b32 s0, 0
	s_branch .LBB1_4
.LBB1_3:
	s_mov_b32 s0, -1
                                        ; implicit-def: $vgpr3
                                        ; implicit-def: $vgpr19
.LBB1_4:
	s_delay_alu instid0(VALU_DEP_2)
	v_dual_mov_b32 v12, 0 :: v_dual_lshlrev_b32 v15, 4, v4
	v_dual_mov_b32 v6, 0 :: v_dual_mov_b32 v9, 0
	v_dual_mov_b32 v14, 0 :: v_dual_mov_b32 v17, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v22, 0
	s_and_not1_b32 vcc_lo, exec_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB1_28
; %bb.5:
	v_bfe_u32 v9, v0, 2, 3
	v_dual_mov_b32 v12, 0 :: v_dual_and_b32 v3, 3, v0
	v_lshlrev_b32_e32 v4, 4, v0
	s_add_co_i32 s1, s9, -1
	s_delay_alu instid0(VALU_DEP_3)
	v_or_b32_e32 v0, v13, v9
	v_mad_u32_u24 v14, 0x1700, v1, 0
	v_cmp_lt_u32_e32 vcc_lo, 1, v3
	v_and_b32_e32 v21, 16, v4
	v_lshlrev_b32_e32 v17, 5, v3
	v_or_b32_e32 v1, 8, v0
	v_min_i32_e32 v4, s1, v0
	v_lshlrev_b32_e32 v18, 6, v3
	v_lshlrev_b32_e32 v20, 2, v3
	v_lshlrev_b32_e32 v22, 3, v3
	v_cmp_eq_u32_e64 s0, 0, v3
	v_min_i32_e32 v3, s1, v1
	v_mad_co_u64_u32 v[0:1], null, v4, s10, 0
	v_ashrrev_i32_e32 v4, 31, v4
	v_mad_u32_u24 v25, 0x170, v9, v14
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_4)
	v_mad_co_u64_u32 v[6:7], null, v3, s10, 0
	v_ashrrev_i32_e32 v8, 31, v3
	v_mad_u32_u24 v23, 0x170, v16, v14
	v_mad_co_u64_u32 v[3:4], null, v4, s10, v[1:2]
	v_mad_co_u64_u32 v[4:5], null, 0x90, v0, 0
	v_mad_co_u64_u32 v[0:1], null, v8, s10, v[7:8]
	v_mad_co_u64_u32 v[7:8], null, 0x90, v6, 0
	v_mov_b32_e32 v14, 0
	s_wait_kmcnt 0x0
	v_mad_co_i64_i32 v[10:11], null, 0x130, v15, s[2:3]
	v_mad_co_u64_u32 v[5:6], null, 0x90, v3, v[5:6]
	v_add_co_u32 v26, s1, v4, v17
	v_mad_co_u64_u32 v[8:9], null, 0x90, v0, v[8:9]
	v_and_b32_e32 v19, 8, v2
	v_mul_u32_u24_e32 v24, 0x130, v16
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v27, null, 0, v5, s1
	v_add_co_u32 v28, s1, v7, v17
	v_mov_b32_e32 v17, 0
	v_or_b32_e32 v32, 32, v18
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v29, null, 0, v8, s1
	v_add_nc_u32_e32 v30, v25, v18
	v_add_nc_u32_e32 v31, v25, v22
	v_add_nc_u32_e32 v32, v25, v32
	v_dual_mov_b32 v22, 0 :: v_dual_add_nc_u32 v33, v25, v20
	v_dual_mov_b32 v6, 0 :: v_dual_mov_b32 v9, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v20, 0
	s_add_co_i32 s1, s8, 7
	s_mov_b32 s2, 0
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 s3, s1, -8
	s_branch .LBB1_7
.LBB1_6:                                ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_mad_co_i64_i32 v[34:35], null, 0x130, s2, v[10:11]
	; wave barrier
	s_add_co_i32 s10, s10, -1
	s_add_co_i32 s2, s2, s3
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s10, 0
	s_add_nc_u64 s[6:7], s[6:7], 0x90
	v_add_co_u32 v0, s1, v34, v24
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, 0, v35, s1
	v_mad_co_u64_u32 v[34:35], null, 0x130, v19, v[34:35]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_add_co_u32 v0, s1, v0, v19
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, 0, v1, s1
	s_clause 0x14
	global_load_b32 v124, v[34:35], off offset:288
	global_load_b32 v125, v[34:35], off offset:592
	global_load_b32 v126, v[34:35], off offset:896
	global_load_b32 v127, v[34:35], off offset:1200
	global_load_b32 v128, v[34:35], off offset:1504
	global_load_b32 v129, v[34:35], off offset:1808
	global_load_b32 v130, v[34:35], off offset:2112
	global_load_b32 v131, v[34:35], off offset:2416
	global_load_b64 v[42:43], v[0:1], off
	global_load_b64 v[50:51], v[0:1], off offset:32
	global_load_b64 v[60:61], v[0:1], off offset:64
	global_load_b64 v[68:69], v[0:1], off offset:48
	global_load_b64 v[62:63], v[0:1], off offset:16
	global_load_b64 v[70:71], v[0:1], off offset:96
	global_load_b64 v[76:77], v[0:1], off offset:128
	global_load_b64 v[78:79], v[0:1], off offset:80
	global_load_b64 v[92:93], v[0:1], off offset:144
	global_load_b64 v[84:85], v[0:1], off offset:160
	global_load_b64 v[86:87], v[0:1], off offset:112
	global_load_b64 v[94:95], v[0:1], off offset:192
	global_load_b64 v[116:117], v[0:1], off offset:224
	v_add_co_u32 v2, s1, v0, v19
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, 0, v1, s1
	s_clause 0x3
	global_load_b64 v[118:119], v[0:1], off offset:176
	global_load_b64 v[120:121], v[0:1], off offset:208
	global_load_b64 v[122:123], v[0:1], off offset:240
	global_load_b128 v[0:3], v[2:3], off offset:256
	v_add_nc_u32_e32 v132, v23, v19
	ds_load_2addr_b64 v[56:59], v132 offset1:2
	ds_load_2addr_b64 v[64:67], v132 offset0:4 offset1:6
	ds_load_2addr_b64 v[72:75], v132 offset0:8 offset1:10
	ds_load_2addr_b64 v[80:83], v132 offset0:12 offset1:14
	ds_load_2addr_b64 v[88:91], v132 offset0:16 offset1:18
	ds_load_2addr_b64 v[96:99], v132 offset0:20 offset1:22
	ds_load_2addr_b64 v[100:103], v132 offset0:24 offset1:26
	ds_load_b128 v[104:107], v23 offset:256
	ds_load_b128 v[108:111], v23 offset:272
	ds_load_2addr_b64 v[112:115], v132 offset0:28 offset1:30
	s_wait_loadcnt_dscnt 0x1009
	v_wmma_i32_16x16x16_iu8 v[34:41], v[42:43], v[56:57], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xf08
	v_wmma_i32_16x16x16_iu8 v[42:49], v[50:51], v[64:65], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xe07
	v_wmma_i32_16x16x16_iu8 v[50:57], v[60:61], v[72:73], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xc
	v_wmma_i32_16x16x16_iu8 v[34:41], v[62:63], v[58:59], v[34:41] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xb06
	v_wmma_i32_16x16x16_iu8 v[58:65], v[70:71], v[80:81], 0 neg_lo:[1,1,0]
	v_wmma_i32_16x16x16_iu8 v[42:49], v[68:69], v[66:67], v[42:49] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xa05
	v_wmma_i32_16x16x16_iu8 v[66:73], v[76:77], v[88:89], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x9
	v_wmma_i32_16x16x16_iu8 v[50:57], v[78:79], v[74:75], v[50:57] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x704
	v_wmma_i32_16x16x16_iu8 v[74:81], v[84:85], v[96:97], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x6
	v_wmma_i32_16x16x16_iu8 v[58:65], v[86:87], v[82:83], v[58:65] neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x503
	v_wmma_i32_16x16x16_iu8 v[82:89], v[94:95], v[100:101], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x3
	v_wmma_i32_16x16x16_iu8 v[74:81], v[118:119], v[98:99], v[74:81] neg_lo:[1,1,0]
	ds_load_b64 v[98:99], v132 offset:320
	v_wmma_i32_16x16x16_iu8 v[66:73], v[92:93], v[90:91], v[66:73] neg_lo:[1,1,0]
	s_wait_dscnt 0x1
	v_wmma_i32_16x16x16_iu8 v[90:97], v[116:117], v[112:113], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x2
	v_wmma_i32_16x16x16_iu8 v[82:89], v[120:121], v[102:103], v[82:89] neg_lo:[1,1,0]
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v100, 7, v0
	v_lshrrev_b32_e32 v101, 7, v1
	v_lshrrev_b32_e32 v102, 7, v2
	v_lshrrev_b32_e32 v103, 7, v3
	v_perm_b32 v112, v1, v0, 0x6040200
	v_mul_lo_u32 v0, v34, v104
	v_mul_lo_u32 v1, v35, v104
	v_mul_lo_u32 v34, v38, v104
	v_mul_lo_u32 v35, v39, v104
	ds_load_b64 v[38:39], v23 offset:336
	v_perm_b32 v113, v3, v2, 0x6040200
	v_perm_b32 v2, v101, v100, 0x6040200
	v_perm_b32 v3, v103, v102, 0x6040200
	v_wmma_i32_16x16x16_iu8 v[90:97], v[122:123], v[114:115], v[90:97] neg_lo:[1,1,0]
	v_mul_lo_u32 v114, v66, v108
	v_mul_lo_u32 v115, v67, v108
	v_mul_lo_u32 v116, v68, v108
	v_mul_lo_u32 v117, v69, v108
	v_mul_lo_u32 v118, v70, v108
	v_mul_lo_u32 v119, v71, v108
	v_mul_lo_u32 v120, v72, v108
	v_mul_lo_u32 v108, v73, v108
	s_wait_dscnt 0x1
	v_wmma_i32_16x16x16_iu8 v[66:73], v[2:3], v[98:99], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v2, v36, v104
	v_mul_lo_u32 v36, v40, v104
	v_mul_lo_u32 v3, v37, v104
	v_mul_lo_u32 v37, v41, v104
	v_mul_lo_u32 v100, v50, v106
	v_mul_lo_u32 v101, v51, v106
	v_mad_co_u64_u32 v[50:51], null, v42, v105, v[0:1]
	v_mad_co_u64_u32 v[0:1], null, v43, v105, v[1:2]
	v_mad_co_u64_u32 v[42:43], null, v46, v105, v[34:35]
	v_mad_co_u64_u32 v[34:35], null, v47, v105, v[35:36]
	v_mad_co_u64_u32 v[1:2], null, v44, v105, v[2:3]
	v_mad_co_u64_u32 v[35:36], null, v48, v105, v[36:37]
	v_mul_lo_u32 v52, v52, v106
	v_mul_lo_u32 v53, v53, v106
	v_mul_lo_u32 v54, v54, v106
	v_mul_lo_u32 v55, v55, v106
	v_mul_lo_u32 v56, v56, v106
	v_mul_lo_u32 v57, v57, v106
	v_mul_lo_u32 v58, v58, v107
	v_mul_lo_u32 v59, v59, v107
	v_mul_lo_u32 v60, v60, v107
	v_mul_lo_u32 v61, v61, v107
	v_mul_lo_u32 v62, v62, v107
	v_mul_lo_u32 v63, v63, v107
	v_mul_lo_u32 v64, v64, v107
	v_mul_lo_u32 v65, v65, v107
	v_mad_co_u64_u32 v[2:3], null, v45, v105, v[3:4]
	s_wait_dscnt 0x0
	v_mad_co_u64_u32 v[36:37], null, v49, v105, v[37:38]
	v_mul_lo_u32 v74, v74, v109
	v_mul_lo_u32 v75, v75, v109
	v_mul_lo_u32 v76, v76, v109
	v_mul_lo_u32 v77, v77, v109
	v_mul_lo_u32 v78, v78, v109
	v_mul_lo_u32 v79, v79, v109
	v_mul_lo_u32 v80, v80, v109
	v_mul_lo_u32 v81, v81, v109
	v_lshlrev_b32_e32 v66, 7, v66
	v_lshlrev_b32_e32 v67, 7, v67
	v_lshlrev_b32_e32 v68, 7, v68
	v_lshlrev_b32_e32 v69, 7, v69
	v_lshlrev_b32_e32 v70, 7, v70
	v_lshlrev_b32_e32 v71, 7, v71
	v_lshlrev_b32_e32 v72, 7, v72
	v_lshlrev_b32_e32 v73, 7, v73
	v_and_b32_e32 v40, 0x7f7f7f7f, v112
	v_and_b32_e32 v41, 0x7f7f7f7f, v113
	v_add3_u32 v3, v50, v100, v58
	v_add3_u32 v0, v0, v101, v59
	v_add3_u32 v1, v1, v52, v60
	v_add3_u32 v2, v2, v53, v61
	v_add3_u32 v37, v42, v54, v62
	v_add3_u32 v34, v34, v55, v63
	v_add3_u32 v35, v35, v56, v64
	v_add3_u32 v36, v36, v57, v65
	v_mul_lo_u32 v82, v82, v110
	v_mul_lo_u32 v83, v83, v110
	v_mul_lo_u32 v84, v84, v110
	v_mul_lo_u32 v85, v85, v110
	v_mul_lo_u32 v86, v86, v110
	v_mul_lo_u32 v87, v87, v110
	v_mul_lo_u32 v88, v88, v110
	v_mul_lo_u32 v89, v89, v110
	v_mul_lo_u32 v90, v90, v111
	v_mul_lo_u32 v91, v91, v111
	v_mul_lo_u32 v92, v92, v111
	v_mul_lo_u32 v93, v93, v111
	v_mul_lo_u32 v94, v94, v111
	v_mul_lo_u32 v95, v95, v111
	v_mul_lo_u32 v96, v96, v111
	v_mul_lo_u32 v97, v97, v111
	v_wmma_i32_16x16x16_iu8 v[66:73], v[40:41], v[98:99], v[66:73] neg_lo:[1,1,0]
	v_add3_u32 v3, v3, v114, v74
	v_add3_u32 v0, v0, v115, v75
	v_add3_u32 v1, v1, v116, v76
	v_add3_u32 v2, v2, v117, v77
	v_add3_u32 v37, v37, v118, v78
	v_add3_u32 v34, v34, v119, v79
	v_add3_u32 v35, v35, v120, v80
	v_add3_u32 v36, v36, v108, v81
	v_cvt_f32_i32_e32 v40, v66
	v_cvt_f32_i32_e32 v41, v67
	v_cvt_f32_i32_e32 v42, v68
	v_cvt_f32_i32_e32 v43, v69
	v_cvt_f32_i32_e32 v44, v70
	v_cvt_f32_i32_e32 v45, v71
	v_cvt_f32_i32_e32 v46, v72
	v_cvt_f32_i32_e32 v47, v73
	v_add3_u32 v3, v3, v82, v90
	v_add3_u32 v0, v0, v83, v91
	v_add3_u32 v1, v1, v84, v92
	v_add3_u32 v2, v2, v85, v93
	v_add3_u32 v37, v37, v86, v94
	v_add3_u32 v34, v34, v87, v95
	v_add3_u32 v35, v35, v88, v96
	v_add3_u32 v36, v36, v89, v97
	v_mul_f32_e32 v40, v39, v40
	v_mul_f32_e32 v41, v39, v41
	v_mul_f32_e32 v42, v39, v42
	v_mul_f32_e32 v43, v39, v43
	v_mul_f32_e32 v44, v39, v44
	v_mul_f32_e32 v45, v39, v45
	v_mul_f32_e32 v46, v39, v46
	v_mul_f32_e32 v39, v39, v47
	v_cvt_f32_i32_e32 v3, v3
	v_cvt_f32_i32_e32 v0, v0
	v_cvt_f32_i32_e32 v1, v1
	v_cvt_f32_i32_e32 v2, v2
	v_cvt_f32_i32_e32 v37, v37
	v_cvt_f32_i32_e32 v34, v34
	v_cvt_f32_i32_e32 v35, v35
	v_cvt_f32_i32_e32 v36, v36
	v_fma_f32 v3, v38, v3, -v40
	v_fma_f32 v0, v38, v0, -v41
	v_fma_f32 v1, v38, v1, -v42
	v_fma_f32 v2, v38, v2, -v43
	v_fma_f32 v37, v38, v37, -v44
	v_fma_f32 v34, v38, v34, -v45
	v_fma_f32 v35, v38, v35, -v46
	v_fma_f32 v36, v38, v36, -v39
	v_fmac_f32_e32 v22, v124, v3
	v_fmac_f32_e32 v20, v125, v0
	v_dual_fmac_f32 v18, v1, v126 :: v_dual_fmac_f32 v17, v2, v127
	v_dual_fmac_f32 v14, v37, v128 :: v_dual_fmac_f32 v9, v34, v129
	v_fmac_f32_e32 v6, v35, v130
	v_fmac_f32_e32 v12, v36, v131
	; wave barrier
	s_cbranch_scc1 .LBB1_27
.LBB1_7:                                ; =>This Inner Loop Header: Depth=1
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v0, s1, s6, v4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s7, v5, s1
                                        ; implicit-def: $vgpr34
	global_load_b128 v[0:3], v[0:1], off
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB1_9
; %bb.8:                                ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v34, 2, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v34, 0x30303030, v34
	v_and_or_b32 v34, 0xf0f0f0f, v3, v34
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_11
	s_branch .LBB1_10
.LBB1_9:                                ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_11
.LBB1_10:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v34, 0x3f3f3f3f, v1
.LBB1_11:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
                                        ; implicit-def: $vgpr1
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB1_13
; %bb.12:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v1, 2, v2
	v_lshrrev_b32_e32 v3, 4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 0x30303030, v1
	v_and_or_b32 v1, 0xf0f0f0f, v3, v1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execnz .LBB1_14
	s_branch .LBB1_15
.LBB1_13:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_15
.LBB1_14:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v1, 0x3f3f3f3f, v2
.LBB1_15:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	s_wait_loadcnt 0x0
	v_add_co_u32 v2, s1, s6, v26
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, s7, v27, s1
	v_lshrrev_b32_e32 v1, v21, v1
	s_clause 0x1
	global_load_b128 v[35:38], v[2:3], off offset:16
	global_load_b128 v[39:42], v[2:3], off offset:32
	v_lshrrev_b32_e32 v3, v21, v34
	v_lshlrev_b32_e32 v2, 8, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_perm_b32 v43, v2, v1, 0xc060c00
	v_bfe_u32 v1, v34, v21, 8
	v_bfe_u32 v2, v3, 8, 8
	s_delay_alu instid0(VALU_DEP_3)
	v_mul_u32_u24_e32 v3, 0x101, v43
	s_wait_loadcnt 0x1
	v_and_b32_e32 v43, 0xf0f0f0f, v35
	v_and_b32_e32 v44, 0xf0f0f0f, v36
	v_and_b32_e32 v45, 0xf0f0f0f, v37
	v_and_b32_e32 v46, 0xf0f0f0f, v38
	s_wait_loadcnt 0x0
	v_and_b32_e32 v47, 0xf0f0f0f, v39
	v_and_b32_e32 v48, 0xf0f0f0f, v40
	v_and_b32_e32 v49, 0xf0f0f0f, v41
	v_lshrrev_b32_e32 v34, 4, v35
	v_lshrrev_b32_e32 v35, 4, v36
	v_lshrrev_b32_e32 v36, 4, v37
	v_lshrrev_b32_e32 v37, 4, v38
	v_lshrrev_b32_e32 v38, 4, v39
	v_lshrrev_b32_e32 v39, 4, v40
	v_lshrrev_b32_e32 v40, 4, v41
	v_lshrrev_b32_e32 v41, 4, v42
	v_and_b32_e32 v50, 0xf0f0f0f, v42
	v_and_b32_e32 v38, 0xf0f0f0f, v38
	v_and_b32_e32 v39, 0xf0f0f0f, v39
	v_and_b32_e32 v40, 0xf0f0f0f, v40
	v_and_b32_e32 v41, 0xf0f0f0f, v41
	v_and_b32_e32 v34, 0xf0f0f0f, v34
	v_and_b32_e32 v35, 0xf0f0f0f, v35
	v_and_b32_e32 v36, 0xf0f0f0f, v36
	v_and_b32_e32 v37, 0xf0f0f0f, v37
	ds_store_b128 v30, v[43:46]
	ds_store_b128 v30, v[47:50] offset:16
	ds_store_b64 v31, v[1:2] offset:256
	ds_store_b128 v30, v[38:41] offset:48
	ds_store_b128 v32, v[34:37]
	ds_store_b32 v33, v3 offset:320
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_17
; %bb.16:                               ;   in Loop: Header=BB1_7 Depth=1
	v_lshrrev_b32_e32 v1, 16, v0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_cvt_f32_f16_e32 v1, v1
	ds_store_b64 v25, v[0:1] offset:336
.LBB1_17:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_add_co_u32 v0, s1, s6, v7
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s7, v8, s1
                                        ; implicit-def: $vgpr34
	global_load_b128 v[0:3], v[0:1], off
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB1_19
; %bb.18:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v34, 2, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v34, 0x30303030, v34
	v_and_or_b32 v34, 0xf0f0f0f, v3, v34
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_21
	s_branch .LBB1_20
.LBB1_19:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_21
.LBB1_20:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v34, 0x3f3f3f3f, v1
.LBB1_21:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
                                        ; implicit-def: $vgpr1
	s_and_saveexec_b32 s1, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB1_23
; %bb.22:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v1, 2, v2
	v_lshrrev_b32_e32 v3, 4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 0x30303030, v1
	v_and_or_b32 v1, 0xf0f0f0f, v3, v1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execnz .LBB1_24
	s_branch .LBB1_25
.LBB1_23:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_25
.LBB1_24:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_loadcnt 0x0
	v_and_b32_e32 v1, 0x3f3f3f3f, v2
.LBB1_25:                               ;   in Loop: Header=BB1_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	s_wait_loadcnt 0x0
	v_add_co_u32 v2, s1, s6, v28
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, s7, v29, s1
	v_lshrrev_b32_e32 v1, v21, v1
	s_clause 0x1
	global_load_b128 v[35:38], v[2:3], off offset:16
	global_load_b128 v[39:42], v[2:3], off offset:32
	v_lshrrev_b32_e32 v3, v21, v34
	v_lshlrev_b32_e32 v2, 8, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_perm_b32 v43, v2, v1, 0xc060c00
	v_bfe_u32 v1, v34, v21, 8
	v_bfe_u32 v2, v3, 8, 8
	s_delay_alu instid0(VALU_DEP_3)
	v_mul_u32_u24_e32 v3, 0x101, v43
	s_wait_loadcnt 0x1
	v_and_b32_e32 v43, 0xf0f0f0f, v35
	v_and_b32_e32 v44, 0xf0f0f0f, v36
	v_and_b32_e32 v45, 0xf0f0f0f, v37
	v_and_b32_e32 v46, 0xf0f0f0f, v38
	s_wait_loadcnt 0x0
	v_and_b32_e32 v47, 0xf0f0f0f, v39
	v_and_b32_e32 v48, 0xf0f0f0f, v40
	v_and_b32_e32 v49, 0xf0f0f0f, v41
	v_lshrrev_b32_e32 v34, 4, v35
	v_lshrrev_b32_e32 v35, 4, v36
	v_lshrrev_b32_e32 v36, 4, v37
	v_lshrrev_b32_e32 v37, 4, v38
	v_lshrrev_b32_e32 v38, 4, v39
	v_lshrrev_b32_e32 v39, 4, v40
	v_lshrrev_b32_e32 v40, 4, v41
	v_lshrrev_b32_e32 v41, 4, v42
	v_and_b32_e32 v50, 0xf0f0f0f, v42
	v_and_b32_e32 v38, 0xf0f0f0f, v38
	v_and_b32_e32 v39, 0xf0f0f0f, v39
	v_and_b32_e32 v40, 0xf0f0f0f, v40
	v_and_b32_e32 v41, 0xf0f0f0f, v41
	v_and_b32_e32 v34, 0xf0f0f0f, v34
	v_and_b32_e32 v35, 0xf0f0f0f, v35
	v_and_b32_e32 v36, 0xf0f0f0f, v36
	v_and_b32_e32 v37, 0xf0f0f0f, v37
	ds_store_b128 v30, v[43:46] offset:2944
	ds_store_b128 v30, v[47:50] offset:2960
	ds_store_b64 v31, v[1:2] offset:3200
	ds_store_b128 v30, v[38:41] offset:2992
	ds_store_b128 v32, v[34:37] offset:2944
	ds_store_b32 v33, v3 offset:3264
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_6
; %bb.26:                               ;   in Loop: Header=BB1_7 Depth=1
	v_lshrrev_b32_e32 v1, 16, v0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_cvt_f32_f16_e32 v1, v1
	ds_store_b64 v25, v[0:1] offset:3280
	s_branch .LBB1_6
.LBB1_27:
	v_mov_b32_e32 v3, v16
.LBB1_28:
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v3, v13
	v_or_b32_e32 v2, v19, v15
	v_ashrrev_i32_e32 v1, 31, v0
	v_cmp_gt_i32_e32 vcc_lo, s9, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_cmp_gt_i32_e64 s0, s8, v2
	v_lshlrev_b64_e32 v[3:4], 2, v[0:1]
	s_and_b32 s0, vcc_lo, s0
	s_wait_kmcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, s1, s4, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s5, v4, s1
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_30
; %bb.29:
	v_mad_co_i64_i32 v[3:4], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v22, off
.LBB1_30:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 1, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_32
; %bb.31:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v20, off
.LBB1_32:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 2, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_34
; %bb.33:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v18, off
.LBB1_34:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 3, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_36
; %bb.35:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v17, off
.LBB1_36:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 4, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_38
; %bb.37:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v14, off
.LBB1_38:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 5, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_40
; %bb.39:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v9, off
.LBB1_40:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 6, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB1_42
; %bb.41:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v6, off
.LBB1_42:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v2, 7, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v2
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .LBB1_44
; %bb.43:
	v_mad_co_i64_i32 v[2:3], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[2:3], 2, v[2:3]
	v_add_co_u32 v0, vcc_lo, v0, v2
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v1, null, v1, v3, vcc_lo
	global_store_b32 v[0:1], v12, off
.LBB1_44:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 133
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 35
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end1:
	.size	_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end1-_ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 133
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 12
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4456
; TotalNumSgprs: 14
; NumVgprs: 133
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 16
; NumSGPRsForWavesPerEU: 14
; NumVGPRsForWavesPerEU: 133
; Occupancy: 10
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[8:10], s[0:1], 0x18
	s_lshl_b32 s3, ttmp9, 2
	v_lshrrev_b32_e32 v1, 5, v0
	s_wait_kmcnt 0x0
	s_ashr_i32 s2, s8, 31
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshr_b32 s2, s2, 28
	s_add_co_i32 s2, s8, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
	s_ashr_i32 s2, s2, 4
	s_and_b32 s4, s8, 15
	s_add_co_ci_u32 s2, s2, 0
	s_abs_i32 s4, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_2)
	s_cvt_f32_u32 s5, s4
	s_sub_co_i32 s6, 0, s4
	v_rcp_iflag_f32_e32 v2, s5
	s_delay_alu instid0(TRANS32_DEP_1)
	v_readfirstlane_b32 s5, v2
	v_or_b32_e32 v2, s3, v1
	s_xor_b32 s3, s3, s2
	s_wait_alu depctr_sa_sdst(0)
	s_ashr_i32 s3, s3, 31
	s_mul_f32 s5, s5, 0x4f7ffffe
	v_sub_nc_u32_e32 v3, 0, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_cvt_u32_f32 s5, s5
	v_max_i32_e32 v3, v3, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mul_i32 s6, s6, s5
	s_mul_hi_u32 s6, s5, s6
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	s_add_co_i32 s5, s5, s6
	s_wait_alu depctr_sa_sdst(0)
	v_mul_hi_u32 v4, v3, s5
	v_mul_lo_u32 v5, v4, s4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u32_e32 v3, v3, v5
	v_add_nc_u32_e32 v5, 1, v4
	v_subrev_nc_u32_e32 v6, s4, v3
	v_cmp_le_u32_e32 vcc_lo, s4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v4, v4, v5 :: v_dual_cndmask_b32 v3, v3, v6
	v_add_nc_u32_e32 v5, 1, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_cmp_le_u32_e32 vcc_lo, s4, v3
	s_wait_alu depctr_va_vcc(0)
	v_cndmask_b32_e32 v3, v4, v5, vcc_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xor_b32_e32 v3, s3, v3
	v_subrev_nc_u32_e32 v3, s3, v3
	s_mov_b32 s3, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b32_e32 v6, 4, v3
	v_cmpx_gt_i32_e64 s9, v6
	s_cbranch_execz .LBB2_28
; %bb.1:
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[0:1], s[0:1], 0x10
	v_mul_lo_u32 v3, v3, s2
	v_and_b32_e32 v9, 15, v0
	v_lshrrev_b32_e32 v4, 1, v0
	s_cmp_gt_i32 s10, 0
	s_delay_alu instid0(VALU_DEP_3)
	v_sub_nc_u32_e32 v3, v2, v3
	s_cbranch_scc1 .LBB2_3
; %bb.2:
	v_and_b32_e32 v2, 15, v0
	v_and_b32_e32 v12, 8, v4
	s_mov_b32 s2, 0
	s_branch .LBB2_4
.LBB2_3:
	s_mov_b32 s2, -1
                                        ; implicit-def: $vgpr2
                                        ; implicit-def: $vgpr12
.LBB2_4:
	s_delay_alu instid0(VALU_DEP_1)
	v_dual_mov_b32 v7, 0 :: v_dual_lshlrev_b32 v8, 4, v3
	v_dual_mov_b32 v10, 0 :: v_dual_mov_b32 v11, 0
	v_dual_mov_b32 v13, 0 :: v_dual_mov_b32 v14, 0
	v_dual_mov_b32 v15, 0 :: v_dual_mov_b32 v20, 0
	v_mov_b32_e32 v23, 0
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 vcc_lo, exec_lo, s2
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB2_12
; %bb.5:
	v_bfe_u32 v7, v0, 2, 3
	s_add_co_i32 s2, s9, -1
	v_mad_u32_u24 v5, 0x1700, v1, 0
	v_lshlrev_b32_e32 v1, 2, v0
	v_and_b32_e32 v2, 1, v0
	v_or_b32_e32 v11, v6, v7
	v_bfe_u32 v3, v0, 1, 1
	v_and_b32_e32 v10, 3, v0
	v_mad_u32_u24 v16, 0x170, v9, v5
	v_and_or_b32 v20, v1, 8, v2
	s_wait_alu depctr_sa_sdst(0)
	v_min_i32_e32 v12, s2, v11
	v_lshlrev_b32_e32 v23, 6, v3
	v_lshlrev_b32_e32 v34, 5, v3
	v_or_b32_e32 v15, 8, v11
	v_cmp_eq_u32_e32 vcc_lo, 0, v10
	v_mad_co_u64_u32 v[2:3], null, v12, s10, 0
	v_ashrrev_i32_e32 v12, 31, v12
	v_mad_u32_u24 v17, 0x170, v7, v5
	v_lshlrev_b32_e32 v0, 4, v0
	v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v38, 4, v20
	v_mul_u32_u24_e32 v18, 0x130, v9
	v_mad_co_u64_u32 v[13:14], null, v12, s10, v[3:4]
	v_and_b32_e32 v12, 8, v4
	v_min_i32_e32 v4, s2, v15
	v_mad_co_u64_u32 v[10:11], null, 0xd2, v2, 0
	s_wait_kmcnt 0x0
	v_mad_co_i64_i32 v[2:3], null, 0x130, v8, s[0:1]
	s_delay_alu instid0(VALU_DEP_3)
	v_ashrrev_i32_e32 v7, 31, v4
	v_mad_co_u64_u32 v[4:5], null, v4, s10, 0
	v_and_b32_e32 v0, 16, v0
	v_mad_co_u64_u32 v[13:14], null, 0xd2, v13, v[11:12]
	v_add_co_u32 v21, s0, v10, v20
	v_lshl_add_u32 v19, v20, 2, v17
	v_mad_co_u64_u32 v[14:15], null, v7, s10, v[5:6]
	v_mad_co_u64_u32 v[4:5], null, 0xd2, v4, 0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v22, null, 0, v13, s0
	v_add_co_u32 v11, s0, v10, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, 0, v13, s0
	s_delay_alu instid0(VALU_DEP_4)
	v_mad_co_u64_u32 v[14:15], null, 0xd2, v14, v[5:6]
	v_mov_b32_e32 v15, 0
	v_add_co_u32 v24, s0, v11, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, 0, v25, s0
	v_add_co_u32 v7, s0, v10, v23
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v11, null, 0, v13, s0
	s_mov_b32 s1, 0
	v_add_co_u32 v26, s0, v7, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v27, null, 0, v11, s0
	v_add_co_u32 v5, s0, v4, v23
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v7, null, 0, v14, s0
	v_add_co_u32 v28, s0, 0xd0, v4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v29, null, 0, v14, s0
	v_add_co_u32 v30, s0, v5, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v31, null, 0, v7, s0
	v_add_co_u32 v32, s0, 0xd0, v10
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v33, null, 0, v13, s0
	v_mov_b32_e32 v23, 0
	v_add_co_u32 v5, s0, v4, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v7, null, 0, v14, s0
	v_mov_b32_e32 v13, 0
	v_or_b32_e32 v39, 32, v38
	v_or_b32_e32 v40, 64, v38
	v_or_b32_e32 v41, 0x60, v38
	v_add_co_u32 v34, s0, v4, v20
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, 0, v14, s0
	v_add_co_u32 v36, s0, v5, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v37, null, 0, v7, s0
	v_add_nc_u32_e32 v38, v17, v38
	v_dual_mov_b32 v20, 0 :: v_dual_add_nc_u32 v39, v17, v39
	v_add_nc_u32_e32 v40, v17, v40
	v_add_nc_u32_e32 v41, v17, v41
	v_dual_mov_b32 v7, 0 :: v_dual_mov_b32 v10, 0
	v_dual_mov_b32 v11, 0 :: v_dual_mov_b32 v14, 0
	s_add_co_i32 s0, s8, 7
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 s2, s0, -8
	s_branch .LBB2_7
.LBB2_6:                                ;   in Loop: Header=BB2_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	v_mad_co_i64_i32 v[4:5], null, 0x130, s1, v[2:3]
	; wave barrier
	s_add_co_i32 s10, s10, -1
	s_add_co_i32 s1, s1, s2
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s10, 0
	v_add_co_u32 v0, s0, v4, v18
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v43, null, 0, v5, s0
	v_mad_co_u64_u32 v[4:5], null, 0x130, v12, v[4:5]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_add_co_u32 v42, s0, v0, v12
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v43, null, 0, v43, s0
	v_add_nc_u32_e32 v0, v16, v12
	ds_load_2addr_b64 v[72:75], v0 offset1:2
	ds_load_2addr_b64 v[64:67], v0 offset0:4 offset1:6
	ds_load_2addr_b64 v[88:91], v0 offset0:8 offset1:10
	ds_load_b128 v[122:125], v16 offset:256
	ds_load_b128 v[126:129], v16 offset:272
	ds_load_2addr_b64 v[104:107], v0 offset0:12 offset1:14
	ds_load_b128 v[130:133], v16 offset:288
	ds_load_b128 v[134:137], v16 offset:304
	ds_load_2addr_b64 v[138:141], v0 offset0:16 offset1:18
	ds_load_2addr_b64 v[142:145], v0 offset0:20 offset1:22
	ds_load_2addr_b64 v[146:149], v0 offset0:24 offset1:26
	ds_load_2addr_b64 v[150:153], v0 offset0:28 offset1:30
	s_clause 0xf
	global_load_b64 v[50:51], v[42:43], off
	global_load_b64 v[58:59], v[42:43], off offset:32
	global_load_b64 v[68:69], v[42:43], off offset:48
	global_load_b64 v[76:77], v[42:43], off offset:16
	global_load_b64 v[82:83], v[42:43], off offset:64
	global_load_b64 v[92:93], v[42:43], off offset:80
	global_load_b64 v[98:99], v[42:43], off offset:96
	global_load_b64 v[108:109], v[42:43], off offset:112
	global_load_b64 v[114:115], v[42:43], off offset:128
	global_load_b64 v[154:155], v[42:43], off offset:144
	global_load_b64 v[156:157], v[42:43], off offset:160
	global_load_b64 v[158:159], v[42:43], off offset:176
	global_load_b64 v[160:161], v[42:43], off offset:192
	global_load_b64 v[162:163], v[42:43], off offset:208
	global_load_b64 v[164:165], v[42:43], off offset:224
	global_load_b64 v[166:167], v[42:43], off offset:240
	v_add_co_u32 v21, s0, 0xd2, v21
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v22, null, 0, v22, s0
	v_add_co_u32 v24, s0, 0xd2, v24
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, 0, v25, s0
	v_add_co_u32 v26, s0, 0xd2, v26
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v27, null, 0, v27, s0
	v_add_co_u32 v28, s0, 0xd2, v28
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v29, null, 0, v29, s0
	v_add_co_u32 v30, s0, 0xd2, v30
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v31, null, 0, v31, s0
	v_add_co_u32 v32, s0, 0xd2, v32
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v33, null, 0, v33, s0
	v_add_co_u32 v34, s0, 0xd2, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, 0, v35, s0
	v_add_co_u32 v36, s0, 0xd2, v36
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v37, null, 0, v37, s0
	s_wait_loadcnt_dscnt 0xf0b
	v_wmma_i32_16x16x16_iu8 v[42:49], v[50:51], v[72:73], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xe0a
	v_wmma_i32_16x16x16_iu8 v[50:57], v[58:59], v[64:65], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xd
	v_wmma_i32_16x16x16_iu8 v[58:65], v[68:69], v[66:67], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xc
	v_wmma_i32_16x16x16_iu8 v[66:73], v[76:77], v[74:75], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xb09
	v_wmma_i32_16x16x16_iu8 v[74:81], v[82:83], v[88:89], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xa
	v_wmma_i32_16x16x16_iu8 v[82:89], v[92:93], v[90:91], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x906
	v_wmma_i32_16x16x16_iu8 v[90:97], v[98:99], v[104:105], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x8
	v_wmma_i32_16x16x16_iu8 v[98:105], v[108:109], v[106:107], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x703
	v_wmma_i32_16x16x16_iu8 v[106:113], v[114:115], v[138:139], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v0, v42, v122
	v_mul_lo_u32 v138, v43, v122
	v_mul_lo_u32 v139, v44, v122
	s_wait_loadcnt 0x6
	v_wmma_i32_16x16x16_iu8 v[114:121], v[154:155], v[140:141], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v140, v50, v124
	v_mul_lo_u32 v171, v58, v125
	v_mul_lo_u32 v172, v59, v125
	v_mul_lo_u32 v58, v45, v122
	v_mul_lo_u32 v59, v46, v122
	v_mul_lo_u32 v173, v60, v125
	v_mul_lo_u32 v60, v47, v122
	v_mul_lo_u32 v174, v61, v125
	v_mul_lo_u32 v61, v48, v122
	v_mul_lo_u32 v175, v62, v125
	v_mul_lo_u32 v62, v49, v122
	v_mul_lo_u32 v178, v74, v126
	v_mul_lo_u32 v179, v75, v126
	v_mad_co_u64_u32 v[74:75], null, v66, v123, v[0:1]
	v_mad_co_u64_u32 v[66:67], null, v67, v123, v[138:139]
	v_mad_co_u64_u32 v[67:68], null, v68, v123, v[139:140]
	s_wait_loadcnt_dscnt 0x502
	v_wmma_i32_16x16x16_iu8 v[42:49], v[156:157], v[142:143], 0 neg_lo:[1,1,0]
	v_mad_co_u64_u32 v[68:69], null, v69, v123, v[58:59]
	v_mad_co_u64_u32 v[69:70], null, v70, v123, v[59:60]
	v_mad_co_u64_u32 v[70:71], null, v71, v123, v[60:61]
	v_mad_co_u64_u32 v[71:72], null, v72, v123, v[61:62]
	v_mad_co_u64_u32 v[72:73], null, v73, v123, v[62:63]
	v_mul_lo_u32 v141, v51, v124
	v_mul_lo_u32 v154, v52, v124
	v_mul_lo_u32 v155, v53, v124
	v_mul_lo_u32 v168, v54, v124
	v_mul_lo_u32 v169, v55, v124
	v_mul_lo_u32 v170, v56, v124
	v_mul_lo_u32 v124, v57, v124
	v_mul_lo_u32 v176, v63, v125
	v_mul_lo_u32 v177, v64, v125
	v_mul_lo_u32 v125, v65, v125
	v_mul_lo_u32 v76, v76, v126
	v_mul_lo_u32 v77, v77, v126
	v_mul_lo_u32 v78, v78, v126
	v_mul_lo_u32 v79, v79, v126
	v_mul_lo_u32 v80, v80, v126
	v_mul_lo_u32 v81, v81, v126
	v_mul_lo_u32 v82, v82, v127
	v_mul_lo_u32 v83, v83, v127
	v_mul_lo_u32 v84, v84, v127
	v_mul_lo_u32 v85, v85, v127
	v_mul_lo_u32 v86, v86, v127
	v_mul_lo_u32 v87, v87, v127
	v_mul_lo_u32 v88, v88, v127
	v_mul_lo_u32 v89, v89, v127
	v_mul_lo_u32 v90, v90, v128
	v_mul_lo_u32 v91, v91, v128
	v_mul_lo_u32 v92, v92, v128
	v_mul_lo_u32 v93, v93, v128
	v_mul_lo_u32 v94, v94, v128
	v_mul_lo_u32 v95, v95, v128
	v_mul_lo_u32 v96, v96, v128
	v_mul_lo_u32 v97, v97, v128
	s_wait_loadcnt 0x4
	v_wmma_i32_16x16x16_iu8 v[50:57], v[158:159], v[144:145], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x301
	v_wmma_i32_16x16x16_iu8 v[58:65], v[160:161], v[146:147], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v0, v106, v130
	v_mul_lo_u32 v73, v107, v130
	v_mul_lo_u32 v75, v108, v130
	v_mul_lo_u32 v106, v109, v130
	v_mul_lo_u32 v107, v110, v130
	v_mul_lo_u32 v108, v111, v130
	v_mul_lo_u32 v109, v112, v130
	v_mul_lo_u32 v110, v113, v130
	v_mul_lo_u32 v111, v114, v131
	v_mul_lo_u32 v112, v115, v131
	v_mul_lo_u32 v113, v116, v131
	v_mul_lo_u32 v114, v117, v131
	v_mul_lo_u32 v115, v118, v131
	v_mul_lo_u32 v116, v119, v131
	v_mul_lo_u32 v117, v120, v131
	v_mul_lo_u32 v118, v121, v131
	v_mul_lo_u32 v119, v42, v132
	v_mul_lo_u32 v120, v43, v132
	v_mul_lo_u32 v121, v44, v132
	v_mul_lo_u32 v122, v45, v132
	v_mul_lo_u32 v123, v46, v132
	v_mul_lo_u32 v126, v47, v132
	v_mul_lo_u32 v127, v48, v132
	v_mul_lo_u32 v128, v49, v132
	s_wait_loadcnt 0x2
	v_wmma_i32_16x16x16_iu8 v[42:49], v[162:163], v[148:149], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v98, v98, v129
	v_mul_lo_u32 v99, v99, v129
	v_mul_lo_u32 v100, v100, v129
	v_mul_lo_u32 v101, v101, v129
	v_mul_lo_u32 v102, v102, v129
	v_mul_lo_u32 v103, v103, v129
	v_mul_lo_u32 v104, v104, v129
	v_mul_lo_u32 v105, v105, v129
	v_mul_lo_u32 v50, v50, v133
	v_mul_lo_u32 v51, v51, v133
	v_mul_lo_u32 v52, v52, v133
	v_mul_lo_u32 v53, v53, v133
	v_mul_lo_u32 v54, v54, v133
	v_mul_lo_u32 v55, v55, v133
	v_mul_lo_u32 v56, v56, v133
	v_mul_lo_u32 v57, v57, v133
	v_mul_lo_u32 v58, v58, v134
	v_mul_lo_u32 v59, v59, v134
	v_mul_lo_u32 v60, v60, v134
	v_mul_lo_u32 v61, v61, v134
	v_mul_lo_u32 v62, v62, v134
	v_mul_lo_u32 v63, v63, v134
	v_mul_lo_u32 v64, v64, v134
	v_mul_lo_u32 v65, v65, v134
	v_mul_lo_u32 v129, v42, v135
	v_mul_lo_u32 v130, v43, v135
	v_mul_lo_u32 v131, v44, v135
	v_mul_lo_u32 v132, v45, v135
	v_mul_lo_u32 v133, v46, v135
	v_mul_lo_u32 v134, v47, v135
	v_mul_lo_u32 v138, v48, v135
	v_mul_lo_u32 v135, v49, v135
	s_wait_loadcnt_dscnt 0x100
	v_wmma_i32_16x16x16_iu8 v[42:49], v[164:165], v[150:151], 0 neg_lo:[1,1,0]
	v_add3_u32 v74, v74, v140, v171
	v_add3_u32 v66, v66, v141, v172
	v_add3_u32 v67, v67, v154, v173
	s_delay_alu instid0(VALU_DEP_4)
	v_mul_lo_u32 v139, v42, v136
	v_mul_lo_u32 v142, v43, v136
	v_mul_lo_u32 v143, v44, v136
	v_mul_lo_u32 v144, v45, v136
	v_mul_lo_u32 v145, v46, v136
	v_mul_lo_u32 v146, v47, v136
	v_mul_lo_u32 v147, v48, v136
	v_mul_lo_u32 v136, v49, v136
	s_wait_loadcnt 0x0
	v_wmma_i32_16x16x16_iu8 v[42:49], v[166:167], v[152:153], 0 neg_lo:[1,1,0]
	v_add3_u32 v68, v68, v155, v174
	v_add3_u32 v69, v69, v168, v175
	v_add3_u32 v70, v70, v169, v176
	s_delay_alu instid0(VALU_DEP_4)
	v_mul_lo_u32 v42, v42, v137
	v_mul_lo_u32 v43, v43, v137
	v_mul_lo_u32 v44, v44, v137
	v_mul_lo_u32 v45, v45, v137
	v_mul_lo_u32 v46, v46, v137
	v_mul_lo_u32 v47, v47, v137
	v_mul_lo_u32 v48, v48, v137
	v_mul_lo_u32 v49, v49, v137
	s_clause 0x7
	global_load_b32 v137, v[4:5], off offset:288
	global_load_b32 v140, v[4:5], off offset:592
	global_load_b32 v148, v[4:5], off offset:896
	global_load_b32 v149, v[4:5], off offset:1200
	global_load_b32 v150, v[4:5], off offset:1504
	global_load_b32 v151, v[4:5], off offset:1808
	global_load_b32 v152, v[4:5], off offset:2112
	global_load_b32 v4, v[4:5], off offset:2416
	v_add3_u32 v71, v71, v170, v177
	v_add3_u32 v72, v72, v124, v125
	v_add3_u32 v74, v74, v178, v82
	v_add3_u32 v66, v66, v179, v83
	v_add3_u32 v67, v67, v76, v84
	v_add3_u32 v68, v68, v77, v85
	v_add3_u32 v69, v69, v78, v86
	v_add3_u32 v70, v70, v79, v87
	v_add3_u32 v71, v71, v80, v88
	v_add3_u32 v72, v72, v81, v89
	v_add3_u32 v74, v74, v90, v98
	v_add3_u32 v66, v66, v91, v99
	v_add3_u32 v67, v67, v92, v100
	v_add3_u32 v68, v68, v93, v101
	v_add3_u32 v69, v69, v94, v102
	v_add3_u32 v70, v70, v95, v103
	v_add3_u32 v71, v71, v96, v104
	v_add3_u32 v72, v72, v97, v105
	v_add3_u32 v0, v74, v0, v111
	v_add3_u32 v66, v66, v73, v112
	v_add3_u32 v67, v67, v75, v113
	v_add3_u32 v68, v68, v106, v114
	v_add3_u32 v69, v69, v107, v115
	v_add3_u32 v70, v70, v108, v116
	ds_load_b32 v5, v16 offset:336
	v_add3_u32 v71, v71, v109, v117
	v_add3_u32 v72, v72, v110, v118
	v_add3_u32 v0, v0, v119, v50
	v_add3_u32 v50, v66, v120, v51
	v_add3_u32 v51, v67, v121, v52
	v_add3_u32 v52, v68, v122, v53
	v_add3_u32 v53, v69, v123, v54
	v_add3_u32 v54, v70, v126, v55
	v_add3_u32 v55, v71, v127, v56
	v_add3_u32 v56, v72, v128, v57
	v_add3_u32 v0, v0, v58, v129
	v_add3_u32 v50, v50, v59, v130
	v_add3_u32 v51, v51, v60, v131
	v_add3_u32 v52, v52, v61, v132
	v_add3_u32 v53, v53, v62, v133
	v_add3_u32 v54, v54, v63, v134
	v_add3_u32 v55, v55, v64, v138
	v_add3_u32 v56, v56, v65, v135
	v_add3_u32 v0, v0, v139, v42
	v_add3_u32 v42, v50, v142, v43
	v_add3_u32 v43, v51, v143, v44
	v_add3_u32 v44, v52, v144, v45
	v_add3_u32 v45, v53, v145, v46
	v_add3_u32 v46, v54, v146, v47
	v_add3_u32 v47, v55, v147, v48
	v_add3_u32 v48, v56, v136, v49
	v_cvt_f32_i32_e32 v0, v0
	v_cvt_f32_i32_e32 v42, v42
	v_cvt_f32_i32_e32 v46, v46
	v_cvt_f32_i32_e32 v43, v43
	v_cvt_f32_i32_e32 v44, v44
	v_cvt_f32_i32_e32 v45, v45
	v_cvt_f32_i32_e32 v47, v47
	v_cvt_f32_i32_e32 v48, v48
	s_wait_dscnt 0x0
	v_mul_f32_e32 v46, v5, v46
	v_mul_f32_e32 v42, v5, v42
	v_mul_f32_e32 v43, v5, v43
	v_mul_f32_e32 v0, v5, v0
	v_mul_f32_e32 v44, v5, v44
	v_mul_f32_e32 v47, v5, v47
	; wave barrier
	s_wait_loadcnt 0x5
	v_fmac_f32_e32 v15, v148, v43
	v_fmac_f32_e32 v23, v137, v0
	s_wait_loadcnt 0x2
	v_dual_fmac_f32 v14, v149, v44 :: v_dual_fmac_f32 v11, v46, v151
	v_dual_mul_f32 v45, v5, v45 :: v_dual_fmac_f32 v20, v140, v42
	v_mul_f32_e32 v5, v5, v48
	s_wait_loadcnt 0x1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_dual_fmac_f32 v10, v47, v152 :: v_dual_fmac_f32 v13, v45, v150
	s_wait_loadcnt 0x0
	v_fmac_f32_e32 v7, v5, v4
	s_cbranch_scc1 .LBB2_11
.LBB2_7:                                ; =>This Inner Loop Header: Depth=1
	v_add_nc_u32_e32 v0, s6, v26
	v_add3_u32 v58, s6, v24, 0x80
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v4, 2, v0
	v_add_nc_u32_e32 v59, 32, v0
	v_and_b32_e32 v42, 2, v58
	v_lshlrev_b32_e32 v0, 3, v0
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_co_u32 v4, s0, v26, v4
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v5, null, 0, v27, s0
	v_and_b32_e32 v46, 2, v59
	v_add_co_u32 v4, s0, s6, v4
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_ci_u32_e64 v5, null, s7, v5, s0
	v_sub_co_u32 v47, s0, v24, v42
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v48, null, 0, v25, s0
	v_sub_co_u32 v46, s0, v26, v46
	s_clause 0x1
	global_load_b32 v60, v[4:5], off offset:16
	global_load_b128 v[42:45], v[4:5], off
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v49, null, 0, v27, s0
	v_add_co_u32 v4, s0, s6, v47
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v48, s0
	v_add_co_u32 v54, s0, s6, v21
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v55, null, s7, v22, s0
	v_add_co_u32 v56, s0, s6, v46
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v57, null, s7, v49, s0
	s_clause 0x7
	global_load_i8 v61, v[54:55], off offset:192
	global_load_i8 v62, v[54:55], off offset:194
	global_load_b128 v[46:49], v[4:5], off offset:128
	global_load_b32 v4, v[4:5], off offset:144
	global_load_b128 v[50:53], v[56:57], off offset:32
	global_load_b32 v5, v[56:57], off offset:48
	global_load_i8 v63, v[54:55], off offset:196
	global_load_i8 v64, v[54:55], off offset:198
	v_lshlrev_b32_e32 v54, 3, v58
	v_lshlrev_b32_e32 v55, 3, v59
	v_and_b32_e32 v0, 16, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v54, 16, v54
	v_and_b32_e32 v55, 16, v55
	s_wait_loadcnt 0x8
	s_delay_alu instid0(VALU_DEP_3)
	v_alignbit_b32 v42, v43, v42, v0
	v_alignbit_b32 v43, v44, v43, v0
	v_alignbit_b32 v44, v45, v44, v0
	v_alignbit_b32 v0, v60, v45, v0
	s_wait_loadcnt 0x5
	v_alignbit_b32 v45, v47, v46, v54
	v_alignbit_b32 v46, v48, v47, v54
	v_alignbit_b32 v47, v49, v48, v54
	s_wait_loadcnt 0x4
	v_alignbit_b32 v4, v4, v49, v54
	s_wait_loadcnt 0x3
	v_alignbit_b32 v48, v51, v50, v55
	v_alignbit_b32 v49, v52, v51, v55
	v_alignbit_b32 v50, v53, v52, v55
	s_wait_loadcnt 0x2
	v_alignbit_b32 v5, v5, v53, v55
	v_lshlrev_b32_e32 v51, 2, v42
	v_xor_b32_e32 v54, 0xaaaaaaaa, v45
	v_lshlrev_b32_e32 v45, 2, v43
	v_xor_b32_e32 v55, 0xaaaaaaaa, v46
	v_lshlrev_b32_e32 v46, 2, v44
	v_xor_b32_e32 v56, 0xaaaaaaaa, v47
	v_lshlrev_b32_e32 v47, 2, v0
	v_xor_b32_e32 v4, 0xaaaaaaaa, v4
	v_lshrrev_b32_e32 v0, 2, v0
	v_lshrrev_b32_e32 v42, 2, v42
	v_lshrrev_b32_e32 v43, 2, v43
	v_lshrrev_b32_e32 v44, 2, v44
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v52, 6, v54
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_lshlrev_b32_e32 v53, 6, v55
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_lshlrev_b32_e32 v57, 6, v56
	v_lshlrev_b32_e32 v59, 2, v48
	v_lshlrev_b32_e32 v65, 2, v49
	v_lshlrev_b32_e32 v67, 2, v50
	v_lshlrev_b32_e32 v69, 2, v5
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	v_lshlrev_b32_e32 v58, 6, v4
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v77, 2, v4
	v_lshrrev_b32_e32 v78, 2, v48
	v_lshrrev_b32_e32 v79, 2, v49
	v_lshrrev_b32_e32 v50, 2, v50
	v_lshrrev_b32_e32 v5, 2, v5
	v_lshlrev_b32_e32 v60, 4, v54
	v_lshlrev_b32_e32 v66, 4, v55
	v_lshlrev_b32_e32 v68, 4, v56
	v_lshlrev_b32_e32 v70, 4, v4
	v_and_b32_e32 v71, 0x3c3c3c3c, v42
	v_and_b32_e32 v73, 0x3c3c3c3c, v43
	v_and_b32_e32 v75, 0x3c3c3c3c, v44
	v_and_or_b32 v42, 0xc0c0c0c0, v52, v51
	v_and_or_b32 v43, 0xc0c0c0c0, v53, v45
	v_and_or_b32 v44, 0xc0c0c0c0, v57, v46
	v_and_b32_e32 v51, 0x3c3c3c3c, v59
	v_and_b32_e32 v52, 0x3c3c3c3c, v65
	v_and_b32_e32 v53, 0x3c3c3c3c, v67
	v_and_b32_e32 v57, 0x3c3c3c3c, v69
	v_lshlrev_b32_e32 v72, 2, v54
	v_lshlrev_b32_e32 v74, 2, v55
	v_lshlrev_b32_e32 v76, 2, v56
	v_and_or_b32 v45, 0xc0c0c0c0, v58, v47
	v_and_or_b32 v49, 0xc0c0c0c0, v77, v0
	v_and_b32_e32 v0, 0x3c3c3c3c, v78
	v_and_b32_e32 v58, 0x3c3c3c3c, v79
	v_and_b32_e32 v59, 0x3c3c3c3c, v50
	v_and_b32_e32 v5, 0x3c3c3c3c, v5
	v_and_or_b32 v50, 0xc0c0c0c0, v60, v51
	v_and_or_b32 v51, 0xc0c0c0c0, v66, v52
	v_and_or_b32 v52, 0xc0c0c0c0, v68, v53
	v_and_or_b32 v53, 0xc0c0c0c0, v70, v57
	v_and_or_b32 v46, 0xc0c0c0c0, v72, v71
	v_and_or_b32 v47, 0xc0c0c0c0, v74, v73
	v_and_or_b32 v48, 0xc0c0c0c0, v76, v75
	v_and_or_b32 v54, 0xc0c0c0c0, v54, v0
	v_and_or_b32 v55, 0xc0c0c0c0, v55, v58
	v_and_or_b32 v56, 0xc0c0c0c0, v56, v59
	v_and_or_b32 v57, 0xc0c0c0c0, v4, v5
	ds_store_2addr_b32 v19, v61, v62 offset0:64 offset1:66
	ds_store_b128 v38, v[42:45]
	ds_store_b128 v39, v[50:53]
	ds_store_b128 v40, v[46:49]
	ds_store_b128 v41, v[54:57]
	s_wait_loadcnt 0x0
	ds_store_2addr_b32 v19, v63, v64 offset0:68 offset1:70
	s_and_saveexec_b32 s3, vcc_lo
	s_cbranch_execz .LBB2_9
; %bb.8:                                ;   in Loop: Header=BB2_7 Depth=1
	v_add_co_u32 v4, s0, s6, v32
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v33, s0
	global_load_u16 v0, v[4:5], off
	s_wait_loadcnt 0x0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_mul_f32_e32 v0, 0x3e800000, v0
	ds_store_b64 v17, v[0:1] offset:336
.LBB2_9:                                ;   in Loop: Header=BB2_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	v_add_nc_u32_e32 v0, s6, v30
	v_add3_u32 v58, s6, v36, 0x80
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v4, 2, v0
	v_add_nc_u32_e32 v59, 32, v0
	v_and_b32_e32 v42, 2, v58
	v_lshlrev_b32_e32 v0, 3, v0
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_co_u32 v4, s0, v30, v4
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v5, null, 0, v31, s0
	v_and_b32_e32 v46, 2, v59
	v_add_co_u32 v4, s0, s6, v4
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_ci_u32_e64 v5, null, s7, v5, s0
	v_sub_co_u32 v47, s0, v36, v42
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v48, null, 0, v37, s0
	v_sub_co_u32 v46, s0, v30, v46
	s_clause 0x1
	global_load_b32 v60, v[4:5], off offset:16
	global_load_b128 v[42:45], v[4:5], off
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v49, null, 0, v31, s0
	v_add_co_u32 v4, s0, s6, v47
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v48, s0
	v_add_co_u32 v54, s0, s6, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v55, null, s7, v35, s0
	v_add_co_u32 v56, s0, s6, v46
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v57, null, s7, v49, s0
	s_clause 0x7
	global_load_i8 v61, v[54:55], off offset:192
	global_load_i8 v62, v[54:55], off offset:194
	global_load_b128 v[46:49], v[4:5], off offset:128
	global_load_b32 v4, v[4:5], off offset:144
	global_load_b128 v[50:53], v[56:57], off offset:32
	global_load_b32 v5, v[56:57], off offset:48
	global_load_i8 v63, v[54:55], off offset:196
	global_load_i8 v64, v[54:55], off offset:198
	v_lshlrev_b32_e32 v54, 3, v58
	v_lshlrev_b32_e32 v55, 3, v59
	v_and_b32_e32 v0, 16, v0
	v_add_nc_u32_e32 v58, 0xc00, v19
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v54, 16, v54
	v_and_b32_e32 v55, 16, v55
	s_wait_loadcnt 0x8
	v_alignbit_b32 v42, v43, v42, v0
	v_alignbit_b32 v43, v44, v43, v0
	v_alignbit_b32 v44, v45, v44, v0
	v_alignbit_b32 v0, v60, v45, v0
	s_wait_loadcnt 0x5
	v_alignbit_b32 v45, v47, v46, v54
	v_alignbit_b32 v46, v48, v47, v54
	v_alignbit_b32 v47, v49, v48, v54
	s_wait_loadcnt 0x4
	v_alignbit_b32 v4, v4, v49, v54
	s_wait_loadcnt 0x3
	v_alignbit_b32 v48, v51, v50, v55
	v_alignbit_b32 v49, v52, v51, v55
	v_alignbit_b32 v50, v53, v52, v55
	s_wait_loadcnt 0x2
	v_alignbit_b32 v5, v5, v53, v55
	v_lshlrev_b32_e32 v51, 2, v42
	v_xor_b32_e32 v54, 0xaaaaaaaa, v45
	v_lshlrev_b32_e32 v45, 2, v43
	v_xor_b32_e32 v55, 0xaaaaaaaa, v46
	v_lshlrev_b32_e32 v46, 2, v44
	v_xor_b32_e32 v56, 0xaaaaaaaa, v47
	v_lshlrev_b32_e32 v47, 2, v0
	v_xor_b32_e32 v4, 0xaaaaaaaa, v4
	v_lshrrev_b32_e32 v0, 2, v0
	v_lshrrev_b32_e32 v42, 2, v42
	v_lshrrev_b32_e32 v43, 2, v43
	v_lshrrev_b32_e32 v44, 2, v44
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v52, 6, v54
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_lshlrev_b32_e32 v53, 6, v55
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_lshlrev_b32_e32 v57, 6, v56
	v_lshlrev_b32_e32 v60, 2, v48
	v_lshlrev_b32_e32 v66, 2, v49
	v_lshlrev_b32_e32 v68, 2, v50
	v_lshlrev_b32_e32 v70, 2, v5
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	v_lshlrev_b32_e32 v59, 6, v4
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v78, 2, v4
	v_lshrrev_b32_e32 v79, 2, v48
	v_lshrrev_b32_e32 v80, 2, v49
	v_lshrrev_b32_e32 v50, 2, v50
	v_lshrrev_b32_e32 v5, 2, v5
	v_lshlrev_b32_e32 v65, 4, v54
	v_lshlrev_b32_e32 v67, 4, v55
	v_lshlrev_b32_e32 v69, 4, v56
	v_lshlrev_b32_e32 v71, 4, v4
	v_and_b32_e32 v72, 0x3c3c3c3c, v42
	v_and_b32_e32 v74, 0x3c3c3c3c, v43
	v_and_b32_e32 v76, 0x3c3c3c3c, v44
	v_and_or_b32 v42, 0xc0c0c0c0, v52, v51
	v_and_or_b32 v43, 0xc0c0c0c0, v53, v45
	v_and_or_b32 v44, 0xc0c0c0c0, v57, v46
	v_and_b32_e32 v51, 0x3c3c3c3c, v60
	v_and_b32_e32 v52, 0x3c3c3c3c, v66
	v_and_b32_e32 v53, 0x3c3c3c3c, v68
	v_and_b32_e32 v57, 0x3c3c3c3c, v70
	v_lshlrev_b32_e32 v73, 2, v54
	v_lshlrev_b32_e32 v75, 2, v55
	v_lshlrev_b32_e32 v77, 2, v56
	v_and_or_b32 v45, 0xc0c0c0c0, v59, v47
	v_and_or_b32 v49, 0xc0c0c0c0, v78, v0
	v_and_b32_e32 v0, 0x3c3c3c3c, v79
	v_and_b32_e32 v59, 0x3c3c3c3c, v80
	v_and_b32_e32 v60, 0x3c3c3c3c, v50
	v_and_b32_e32 v5, 0x3c3c3c3c, v5
	v_and_or_b32 v50, 0xc0c0c0c0, v65, v51
	v_and_or_b32 v51, 0xc0c0c0c0, v67, v52
	v_and_or_b32 v52, 0xc0c0c0c0, v69, v53
	v_and_or_b32 v53, 0xc0c0c0c0, v71, v57
	v_and_or_b32 v46, 0xc0c0c0c0, v73, v72
	v_and_or_b32 v47, 0xc0c0c0c0, v75, v74
	v_and_or_b32 v48, 0xc0c0c0c0, v77, v76
	v_and_or_b32 v54, 0xc0c0c0c0, v54, v0
	v_and_or_b32 v55, 0xc0c0c0c0, v55, v59
	v_and_or_b32 v56, 0xc0c0c0c0, v56, v60
	v_and_or_b32 v57, 0xc0c0c0c0, v4, v5
	ds_store_2addr_b32 v58, v61, v62 offset0:32 offset1:34
	ds_store_b128 v38, v[42:45] offset:2944
	ds_store_b128 v39, v[50:53] offset:2944
	ds_store_b128 v40, v[46:49] offset:2944
	ds_store_b128 v41, v[54:57] offset:2944
	s_wait_loadcnt 0x0
	ds_store_2addr_b32 v58, v63, v64 offset0:36 offset1:38
	s_and_saveexec_b32 s3, vcc_lo
	s_cbranch_execz .LBB2_6
; %bb.10:                               ;   in Loop: Header=BB2_7 Depth=1
	v_add_co_u32 v4, s0, s6, v28
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v29, s0
	global_load_u16 v0, v[4:5], off
	s_wait_loadcnt 0x0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_mul_f32_e32 v0, 0x3e800000, v0
	ds_store_b64 v17, v[0:1] offset:3280
	s_branch .LBB2_6
.LBB2_11:
	v_mov_b32_e32 v2, v9
.LBB2_12:
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v2, v6
	v_or_b32_e32 v2, v12, v8
	v_ashrrev_i32_e32 v1, 31, v0
	v_cmp_gt_i32_e32 vcc_lo, s9, v0
	s_wait_kmcnt 0x0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_cmp_gt_i32_e64 s0, s8, v2
	v_lshlrev_b64_e32 v[3:4], 2, v[0:1]
	s_and_b32 s0, vcc_lo, s0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, s1, s4, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s5, v4, s1
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_14
; %bb.13:
	v_mad_co_i64_i32 v[3:4], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v23, off
.LBB2_14:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 1, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_16
; %bb.15:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v20, off
.LBB2_16:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 2, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_18
; %bb.17:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v15, off
.LBB2_18:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 3, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_20
; %bb.19:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v14, off
.LBB2_20:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 4, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_22
; %bb.21:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v13, off
.LBB2_22:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 5, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_24
; %bb.23:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v11, off
.LBB2_24:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 6, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB2_26
; %bb.25:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v10, off
.LBB2_26:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v2, 7, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v2
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .LBB2_28
; %bb.27:
	v_mad_co_i64_i32 v[2:3], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[2:3], 2, v[2:3]
	v_add_co_u32 v0, vcc_lo, v0, v2
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v1, null, v1, v3, vcc_lo
	global_store_b32 v[0:1], v7, off
.LBB2_28:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 180
		.amdhsa_next_free_sgpr 11
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 50
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end2:
	.size	_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end2-_ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 180
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 11
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 6352
; TotalNumSgprs: 13
; NumVgprs: 180
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 22
; NumSGPRsForWavesPerEU: 13
; NumVGPRsForWavesPerEU: 180
; Occupancy: 8
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[8:10], s[0:1], 0x18
	s_lshl_b32 s3, ttmp9, 3
	v_lshrrev_b32_e32 v1, 5, v0
	s_wait_kmcnt 0x0
	s_ashr_i32 s2, s8, 31
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshr_b32 s2, s2, 28
	s_add_co_i32 s2, s8, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
	s_ashr_i32 s2, s2, 4
	s_and_b32 s4, s8, 15
	s_add_co_ci_u32 s2, s2, 0
	s_abs_i32 s4, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_2)
	s_cvt_f32_u32 s5, s4
	s_sub_co_i32 s6, 0, s4
	v_rcp_iflag_f32_e32 v2, s5
	s_delay_alu instid0(TRANS32_DEP_1)
	v_readfirstlane_b32 s5, v2
	v_or_b32_e32 v2, s3, v1
	s_xor_b32 s3, s3, s2
	s_wait_alu depctr_sa_sdst(0)
	s_ashr_i32 s3, s3, 31
	s_mul_f32 s5, s5, 0x4f7ffffe
	v_sub_nc_u32_e32 v3, 0, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_cvt_u32_f32 s5, s5
	v_max_i32_e32 v3, v3, v2
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mul_i32 s6, s6, s5
	s_mul_hi_u32 s6, s5, s6
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	s_add_co_i32 s5, s5, s6
	s_wait_alu depctr_sa_sdst(0)
	v_mul_hi_u32 v4, v3, s5
	v_mul_lo_u32 v5, v4, s4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u32_e32 v3, v3, v5
	v_add_nc_u32_e32 v5, 1, v4
	v_subrev_nc_u32_e32 v6, s4, v3
	v_cmp_le_u32_e32 vcc_lo, s4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v4, v4, v5 :: v_dual_cndmask_b32 v3, v3, v6
	v_add_nc_u32_e32 v5, 1, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_cmp_le_u32_e32 vcc_lo, s4, v3
	s_wait_alu depctr_va_vcc(0)
	v_cndmask_b32_e32 v3, v4, v5, vcc_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xor_b32_e32 v3, s3, v3
	v_subrev_nc_u32_e32 v3, s3, v3
	s_mov_b32 s3, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b32_e32 v6, 4, v3
	v_cmpx_gt_i32_e64 s9, v6
	s_cbranch_execz .LBB3_28
; %bb.1:
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[0:1], s[0:1], 0x10
	v_mul_lo_u32 v3, v3, s2
	v_and_b32_e32 v9, 15, v0
	v_lshrrev_b32_e32 v4, 1, v0
	s_cmp_gt_i32 s10, 0
	s_delay_alu instid0(VALU_DEP_3)
	v_sub_nc_u32_e32 v3, v2, v3
	s_cbranch_scc1 .LBB3_3
; %bb.2:
	v_and_b32_e32 v2, 15, v0
	v_and_b32_e32 v12, 8, v4
	s_mov_b32 s2, 0
	s_branch .LBB3_4
.LBB3_3:
	s_mov_b32 s2, -1
                                        ; implicit-def: $vgpr2
                                        ; implicit-def: $vgpr12
.LBB3_4:
	s_delay_alu instid0(VALU_DEP_1)
	v_dual_mov_b32 v7, 0 :: v_dual_lshlrev_b32 v8, 4, v3
	v_dual_mov_b32 v10, 0 :: v_dual_mov_b32 v11, 0
	v_dual_mov_b32 v13, 0 :: v_dual_mov_b32 v14, 0
	v_dual_mov_b32 v15, 0 :: v_dual_mov_b32 v20, 0
	v_mov_b32_e32 v23, 0
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 vcc_lo, exec_lo, s2
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB3_12
; %bb.5:
	v_bfe_u32 v7, v0, 2, 3
	s_add_co_i32 s2, s9, -1
	v_mad_u32_u24 v5, 0x1700, v1, 0
	v_lshlrev_b32_e32 v1, 2, v0
	v_and_b32_e32 v2, 1, v0
	v_or_b32_e32 v11, v6, v7
	v_bfe_u32 v3, v0, 1, 1
	v_and_b32_e32 v10, 3, v0
	v_mad_u32_u24 v16, 0x170, v9, v5
	v_and_or_b32 v20, v1, 8, v2
	s_wait_alu depctr_sa_sdst(0)
	v_min_i32_e32 v12, s2, v11
	v_lshlrev_b32_e32 v23, 6, v3
	v_lshlrev_b32_e32 v34, 5, v3
	v_or_b32_e32 v15, 8, v11
	v_cmp_eq_u32_e32 vcc_lo, 0, v10
	v_mad_co_u64_u32 v[2:3], null, v12, s10, 0
	v_ashrrev_i32_e32 v12, 31, v12
	v_mad_u32_u24 v17, 0x170, v7, v5
	v_lshlrev_b32_e32 v0, 4, v0
	v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v38, 4, v20
	v_mul_u32_u24_e32 v18, 0x130, v9
	v_mad_co_u64_u32 v[13:14], null, v12, s10, v[3:4]
	v_and_b32_e32 v12, 8, v4
	v_min_i32_e32 v4, s2, v15
	v_mad_co_u64_u32 v[10:11], null, 0xd2, v2, 0
	s_wait_kmcnt 0x0
	v_mad_co_i64_i32 v[2:3], null, 0x130, v8, s[0:1]
	s_delay_alu instid0(VALU_DEP_3)
	v_ashrrev_i32_e32 v7, 31, v4
	v_mad_co_u64_u32 v[4:5], null, v4, s10, 0
	v_and_b32_e32 v0, 16, v0
	v_mad_co_u64_u32 v[13:14], null, 0xd2, v13, v[11:12]
	v_add_co_u32 v21, s0, v10, v20
	v_lshl_add_u32 v19, v20, 2, v17
	v_mad_co_u64_u32 v[14:15], null, v7, s10, v[5:6]
	v_mad_co_u64_u32 v[4:5], null, 0xd2, v4, 0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v22, null, 0, v13, s0
	v_add_co_u32 v11, s0, v10, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, 0, v13, s0
	s_delay_alu instid0(VALU_DEP_4)
	v_mad_co_u64_u32 v[14:15], null, 0xd2, v14, v[5:6]
	v_mov_b32_e32 v15, 0
	v_add_co_u32 v24, s0, v11, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, 0, v25, s0
	v_add_co_u32 v7, s0, v10, v23
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v11, null, 0, v13, s0
	s_mov_b32 s1, 0
	v_add_co_u32 v26, s0, v7, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v27, null, 0, v11, s0
	v_add_co_u32 v5, s0, v4, v23
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v7, null, 0, v14, s0
	v_add_co_u32 v28, s0, 0xd0, v4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v29, null, 0, v14, s0
	v_add_co_u32 v30, s0, v5, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v31, null, 0, v7, s0
	v_add_co_u32 v32, s0, 0xd0, v10
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v33, null, 0, v13, s0
	v_mov_b32_e32 v23, 0
	v_add_co_u32 v5, s0, v4, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v7, null, 0, v14, s0
	v_mov_b32_e32 v13, 0
	v_or_b32_e32 v39, 32, v38
	v_or_b32_e32 v40, 64, v38
	v_or_b32_e32 v41, 0x60, v38
	v_add_co_u32 v34, s0, v4, v20
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, 0, v14, s0
	v_add_co_u32 v36, s0, v5, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v37, null, 0, v7, s0
	v_add_nc_u32_e32 v38, v17, v38
	v_dual_mov_b32 v20, 0 :: v_dual_add_nc_u32 v39, v17, v39
	v_add_nc_u32_e32 v40, v17, v40
	v_add_nc_u32_e32 v41, v17, v41
	v_dual_mov_b32 v7, 0 :: v_dual_mov_b32 v10, 0
	v_dual_mov_b32 v11, 0 :: v_dual_mov_b32 v14, 0
	s_add_co_i32 s0, s8, 7
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 s2, s0, -8
	s_branch .LBB3_7
.LBB3_6:                                ;   in Loop: Header=BB3_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	v_mad_co_i64_i32 v[4:5], null, 0x130, s1, v[2:3]
	; wave barrier
	s_add_co_i32 s10, s10, -1
	s_add_co_i32 s1, s1, s2
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s10, 0
	v_add_co_u32 v0, s0, v4, v18
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v43, null, 0, v5, s0
	v_mad_co_u64_u32 v[4:5], null, 0x130, v12, v[4:5]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_add_co_u32 v42, s0, v0, v12
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v43, null, 0, v43, s0
	v_add_nc_u32_e32 v0, v16, v12
	ds_load_2addr_b64 v[72:75], v0 offset1:2
	ds_load_2addr_b64 v[64:67], v0 offset0:4 offset1:6
	ds_load_2addr_b64 v[88:91], v0 offset0:8 offset1:10
	ds_load_b128 v[122:125], v16 offset:256
	ds_load_b128 v[126:129], v16 offset:272
	ds_load_2addr_b64 v[104:107], v0 offset0:12 offset1:14
	ds_load_b128 v[130:133], v16 offset:288
	ds_load_b128 v[134:137], v16 offset:304
	ds_load_2addr_b64 v[138:141], v0 offset0:16 offset1:18
	ds_load_2addr_b64 v[142:145], v0 offset0:20 offset1:22
	ds_load_2addr_b64 v[146:149], v0 offset0:24 offset1:26
	ds_load_2addr_b64 v[150:153], v0 offset0:28 offset1:30
	s_clause 0xf
	global_load_b64 v[50:51], v[42:43], off
	global_load_b64 v[58:59], v[42:43], off offset:32
	global_load_b64 v[68:69], v[42:43], off offset:48
	global_load_b64 v[76:77], v[42:43], off offset:16
	global_load_b64 v[82:83], v[42:43], off offset:64
	global_load_b64 v[92:93], v[42:43], off offset:80
	global_load_b64 v[98:99], v[42:43], off offset:96
	global_load_b64 v[108:109], v[42:43], off offset:112
	global_load_b64 v[114:115], v[42:43], off offset:128
	global_load_b64 v[154:155], v[42:43], off offset:144
	global_load_b64 v[156:157], v[42:43], off offset:160
	global_load_b64 v[158:159], v[42:43], off offset:176
	global_load_b64 v[160:161], v[42:43], off offset:192
	global_load_b64 v[162:163], v[42:43], off offset:208
	global_load_b64 v[164:165], v[42:43], off offset:224
	global_load_b64 v[166:167], v[42:43], off offset:240
	v_add_co_u32 v21, s0, 0xd2, v21
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v22, null, 0, v22, s0
	v_add_co_u32 v24, s0, 0xd2, v24
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, 0, v25, s0
	v_add_co_u32 v26, s0, 0xd2, v26
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v27, null, 0, v27, s0
	v_add_co_u32 v28, s0, 0xd2, v28
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v29, null, 0, v29, s0
	v_add_co_u32 v30, s0, 0xd2, v30
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v31, null, 0, v31, s0
	v_add_co_u32 v32, s0, 0xd2, v32
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v33, null, 0, v33, s0
	v_add_co_u32 v34, s0, 0xd2, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, 0, v35, s0
	v_add_co_u32 v36, s0, 0xd2, v36
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v37, null, 0, v37, s0
	s_wait_loadcnt_dscnt 0xf0b
	v_wmma_i32_16x16x16_iu8 v[42:49], v[50:51], v[72:73], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xe0a
	v_wmma_i32_16x16x16_iu8 v[50:57], v[58:59], v[64:65], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xd
	v_wmma_i32_16x16x16_iu8 v[58:65], v[68:69], v[66:67], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xc
	v_wmma_i32_16x16x16_iu8 v[66:73], v[76:77], v[74:75], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0xb09
	v_wmma_i32_16x16x16_iu8 v[74:81], v[82:83], v[88:89], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0xa
	v_wmma_i32_16x16x16_iu8 v[82:89], v[92:93], v[90:91], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x906
	v_wmma_i32_16x16x16_iu8 v[90:97], v[98:99], v[104:105], 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x8
	v_wmma_i32_16x16x16_iu8 v[98:105], v[108:109], v[106:107], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x703
	v_wmma_i32_16x16x16_iu8 v[106:113], v[114:115], v[138:139], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v0, v42, v122
	v_mul_lo_u32 v138, v43, v122
	v_mul_lo_u32 v139, v44, v122
	s_wait_loadcnt 0x6
	v_wmma_i32_16x16x16_iu8 v[114:121], v[154:155], v[140:141], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v140, v50, v124
	v_mul_lo_u32 v171, v58, v125
	v_mul_lo_u32 v172, v59, v125
	v_mul_lo_u32 v58, v45, v122
	v_mul_lo_u32 v59, v46, v122
	v_mul_lo_u32 v173, v60, v125
	v_mul_lo_u32 v60, v47, v122
	v_mul_lo_u32 v174, v61, v125
	v_mul_lo_u32 v61, v48, v122
	v_mul_lo_u32 v175, v62, v125
	v_mul_lo_u32 v62, v49, v122
	v_mul_lo_u32 v178, v74, v126
	v_mul_lo_u32 v179, v75, v126
	v_mad_co_u64_u32 v[74:75], null, v66, v123, v[0:1]
	v_mad_co_u64_u32 v[66:67], null, v67, v123, v[138:139]
	v_mad_co_u64_u32 v[67:68], null, v68, v123, v[139:140]
	s_wait_loadcnt_dscnt 0x502
	v_wmma_i32_16x16x16_iu8 v[42:49], v[156:157], v[142:143], 0 neg_lo:[1,1,0]
	v_mad_co_u64_u32 v[68:69], null, v69, v123, v[58:59]
	v_mad_co_u64_u32 v[69:70], null, v70, v123, v[59:60]
	v_mad_co_u64_u32 v[70:71], null, v71, v123, v[60:61]
	v_mad_co_u64_u32 v[71:72], null, v72, v123, v[61:62]
	v_mad_co_u64_u32 v[72:73], null, v73, v123, v[62:63]
	v_mul_lo_u32 v141, v51, v124
	v_mul_lo_u32 v154, v52, v124
	v_mul_lo_u32 v155, v53, v124
	v_mul_lo_u32 v168, v54, v124
	v_mul_lo_u32 v169, v55, v124
	v_mul_lo_u32 v170, v56, v124
	v_mul_lo_u32 v124, v57, v124
	v_mul_lo_u32 v176, v63, v125
	v_mul_lo_u32 v177, v64, v125
	v_mul_lo_u32 v125, v65, v125
	v_mul_lo_u32 v76, v76, v126
	v_mul_lo_u32 v77, v77, v126
	v_mul_lo_u32 v78, v78, v126
	v_mul_lo_u32 v79, v79, v126
	v_mul_lo_u32 v80, v80, v126
	v_mul_lo_u32 v81, v81, v126
	v_mul_lo_u32 v82, v82, v127
	v_mul_lo_u32 v83, v83, v127
	v_mul_lo_u32 v84, v84, v127
	v_mul_lo_u32 v85, v85, v127
	v_mul_lo_u32 v86, v86, v127
	v_mul_lo_u32 v87, v87, v127
	v_mul_lo_u32 v88, v88, v127
	v_mul_lo_u32 v89, v89, v127
	v_mul_lo_u32 v90, v90, v128
	v_mul_lo_u32 v91, v91, v128
	v_mul_lo_u32 v92, v92, v128
	v_mul_lo_u32 v93, v93, v128
	v_mul_lo_u32 v94, v94, v128
	v_mul_lo_u32 v95, v95, v128
	v_mul_lo_u32 v96, v96, v128
	v_mul_lo_u32 v97, v97, v128
	s_wait_loadcnt 0x4
	v_wmma_i32_16x16x16_iu8 v[50:57], v[158:159], v[144:145], 0 neg_lo:[1,1,0]
	s_wait_loadcnt_dscnt 0x301
	v_wmma_i32_16x16x16_iu8 v[58:65], v[160:161], v[146:147], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v0, v106, v130
	v_mul_lo_u32 v73, v107, v130
	v_mul_lo_u32 v75, v108, v130
	v_mul_lo_u32 v106, v109, v130
	v_mul_lo_u32 v107, v110, v130
	v_mul_lo_u32 v108, v111, v130
	v_mul_lo_u32 v109, v112, v130
	v_mul_lo_u32 v110, v113, v130
	v_mul_lo_u32 v111, v114, v131
	v_mul_lo_u32 v112, v115, v131
	v_mul_lo_u32 v113, v116, v131
	v_mul_lo_u32 v114, v117, v131
	v_mul_lo_u32 v115, v118, v131
	v_mul_lo_u32 v116, v119, v131
	v_mul_lo_u32 v117, v120, v131
	v_mul_lo_u32 v118, v121, v131
	v_mul_lo_u32 v119, v42, v132
	v_mul_lo_u32 v120, v43, v132
	v_mul_lo_u32 v121, v44, v132
	v_mul_lo_u32 v122, v45, v132
	v_mul_lo_u32 v123, v46, v132
	v_mul_lo_u32 v126, v47, v132
	v_mul_lo_u32 v127, v48, v132
	v_mul_lo_u32 v128, v49, v132
	s_wait_loadcnt 0x2
	v_wmma_i32_16x16x16_iu8 v[42:49], v[162:163], v[148:149], 0 neg_lo:[1,1,0]
	v_mul_lo_u32 v98, v98, v129
	v_mul_lo_u32 v99, v99, v129
	v_mul_lo_u32 v100, v100, v129
	v_mul_lo_u32 v101, v101, v129
	v_mul_lo_u32 v102, v102, v129
	v_mul_lo_u32 v103, v103, v129
	v_mul_lo_u32 v104, v104, v129
	v_mul_lo_u32 v105, v105, v129
	v_mul_lo_u32 v50, v50, v133
	v_mul_lo_u32 v51, v51, v133
	v_mul_lo_u32 v52, v52, v133
	v_mul_lo_u32 v53, v53, v133
	v_mul_lo_u32 v54, v54, v133
	v_mul_lo_u32 v55, v55, v133
	v_mul_lo_u32 v56, v56, v133
	v_mul_lo_u32 v57, v57, v133
	v_mul_lo_u32 v58, v58, v134
	v_mul_lo_u32 v59, v59, v134
	v_mul_lo_u32 v60, v60, v134
	v_mul_lo_u32 v61, v61, v134
	v_mul_lo_u32 v62, v62, v134
	v_mul_lo_u32 v63, v63, v134
	v_mul_lo_u32 v64, v64, v134
	v_mul_lo_u32 v65, v65, v134
	v_mul_lo_u32 v129, v42, v135
	v_mul_lo_u32 v130, v43, v135
	v_mul_lo_u32 v131, v44, v135
	v_mul_lo_u32 v132, v45, v135
	v_mul_lo_u32 v133, v46, v135
	v_mul_lo_u32 v134, v47, v135
	v_mul_lo_u32 v138, v48, v135
	v_mul_lo_u32 v135, v49, v135
	s_wait_loadcnt_dscnt 0x100
	v_wmma_i32_16x16x16_iu8 v[42:49], v[164:165], v[150:151], 0 neg_lo:[1,1,0]
	v_add3_u32 v74, v74, v140, v171
	v_add3_u32 v66, v66, v141, v172
	v_add3_u32 v67, v67, v154, v173
	s_delay_alu instid0(VALU_DEP_4)
	v_mul_lo_u32 v139, v42, v136
	v_mul_lo_u32 v142, v43, v136
	v_mul_lo_u32 v143, v44, v136
	v_mul_lo_u32 v144, v45, v136
	v_mul_lo_u32 v145, v46, v136
	v_mul_lo_u32 v146, v47, v136
	v_mul_lo_u32 v147, v48, v136
	v_mul_lo_u32 v136, v49, v136
	s_wait_loadcnt 0x0
	v_wmma_i32_16x16x16_iu8 v[42:49], v[166:167], v[152:153], 0 neg_lo:[1,1,0]
	v_add3_u32 v68, v68, v155, v174
	v_add3_u32 v69, v69, v168, v175
	v_add3_u32 v70, v70, v169, v176
	s_delay_alu instid0(VALU_DEP_4)
	v_mul_lo_u32 v42, v42, v137
	v_mul_lo_u32 v43, v43, v137
	v_mul_lo_u32 v44, v44, v137
	v_mul_lo_u32 v45, v45, v137
	v_mul_lo_u32 v46, v46, v137
	v_mul_lo_u32 v47, v47, v137
	v_mul_lo_u32 v48, v48, v137
	v_mul_lo_u32 v49, v49, v137
	s_clause 0x7
	global_load_b32 v137, v[4:5], off offset:288
	global_load_b32 v140, v[4:5], off offset:592
	global_load_b32 v148, v[4:5], off offset:896
	global_load_b32 v149, v[4:5], off offset:1200
	global_load_b32 v150, v[4:5], off offset:1504
	global_load_b32 v151, v[4:5], off offset:1808
	global_load_b32 v152, v[4:5], off offset:2112
	global_load_b32 v4, v[4:5], off offset:2416
	v_add3_u32 v71, v71, v170, v177
	v_add3_u32 v72, v72, v124, v125
	v_add3_u32 v74, v74, v178, v82
	v_add3_u32 v66, v66, v179, v83
	v_add3_u32 v67, v67, v76, v84
	v_add3_u32 v68, v68, v77, v85
	v_add3_u32 v69, v69, v78, v86
	v_add3_u32 v70, v70, v79, v87
	v_add3_u32 v71, v71, v80, v88
	v_add3_u32 v72, v72, v81, v89
	v_add3_u32 v74, v74, v90, v98
	v_add3_u32 v66, v66, v91, v99
	v_add3_u32 v67, v67, v92, v100
	v_add3_u32 v68, v68, v93, v101
	v_add3_u32 v69, v69, v94, v102
	v_add3_u32 v70, v70, v95, v103
	v_add3_u32 v71, v71, v96, v104
	v_add3_u32 v72, v72, v97, v105
	v_add3_u32 v0, v74, v0, v111
	v_add3_u32 v66, v66, v73, v112
	v_add3_u32 v67, v67, v75, v113
	v_add3_u32 v68, v68, v106, v114
	v_add3_u32 v69, v69, v107, v115
	v_add3_u32 v70, v70, v108, v116
	ds_load_b32 v5, v16 offset:336
	v_add3_u32 v71, v71, v109, v117
	v_add3_u32 v72, v72, v110, v118
	v_add3_u32 v0, v0, v119, v50
	v_add3_u32 v50, v66, v120, v51
	v_add3_u32 v51, v67, v121, v52
	v_add3_u32 v52, v68, v122, v53
	v_add3_u32 v53, v69, v123, v54
	v_add3_u32 v54, v70, v126, v55
	v_add3_u32 v55, v71, v127, v56
	v_add3_u32 v56, v72, v128, v57
	v_add3_u32 v0, v0, v58, v129
	v_add3_u32 v50, v50, v59, v130
	v_add3_u32 v51, v51, v60, v131
	v_add3_u32 v52, v52, v61, v132
	v_add3_u32 v53, v53, v62, v133
	v_add3_u32 v54, v54, v63, v134
	v_add3_u32 v55, v55, v64, v138
	v_add3_u32 v56, v56, v65, v135
	v_add3_u32 v0, v0, v139, v42
	v_add3_u32 v42, v50, v142, v43
	v_add3_u32 v43, v51, v143, v44
	v_add3_u32 v44, v52, v144, v45
	v_add3_u32 v45, v53, v145, v46
	v_add3_u32 v46, v54, v146, v47
	v_add3_u32 v47, v55, v147, v48
	v_add3_u32 v48, v56, v136, v49
	v_cvt_f32_i32_e32 v0, v0
	v_cvt_f32_i32_e32 v42, v42
	v_cvt_f32_i32_e32 v46, v46
	v_cvt_f32_i32_e32 v43, v43
	v_cvt_f32_i32_e32 v44, v44
	v_cvt_f32_i32_e32 v45, v45
	v_cvt_f32_i32_e32 v47, v47
	v_cvt_f32_i32_e32 v48, v48
	s_wait_dscnt 0x0
	v_mul_f32_e32 v46, v5, v46
	v_mul_f32_e32 v42, v5, v42
	v_mul_f32_e32 v43, v5, v43
	v_mul_f32_e32 v0, v5, v0
	v_mul_f32_e32 v44, v5, v44
	v_mul_f32_e32 v47, v5, v47
	; wave barrier
	s_wait_loadcnt 0x5
	v_fmac_f32_e32 v15, v148, v43
	v_fmac_f32_e32 v23, v137, v0
	s_wait_loadcnt 0x2
	v_dual_fmac_f32 v14, v149, v44 :: v_dual_fmac_f32 v11, v46, v151
	v_dual_mul_f32 v45, v5, v45 :: v_dual_fmac_f32 v20, v140, v42
	v_mul_f32_e32 v5, v5, v48
	s_wait_loadcnt 0x1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_dual_fmac_f32 v10, v47, v152 :: v_dual_fmac_f32 v13, v45, v150
	s_wait_loadcnt 0x0
	v_fmac_f32_e32 v7, v5, v4
	s_cbranch_scc1 .LBB3_11
.LBB3_7:                                ; =>This Inner Loop Header: Depth=1
	v_add_nc_u32_e32 v0, s6, v26
	v_add3_u32 v58, s6, v24, 0x80
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v4, 2, v0
	v_add_nc_u32_e32 v59, 32, v0
	v_and_b32_e32 v42, 2, v58
	v_lshlrev_b32_e32 v0, 3, v0
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_co_u32 v4, s0, v26, v4
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v5, null, 0, v27, s0
	v_and_b32_e32 v46, 2, v59
	v_add_co_u32 v4, s0, s6, v4
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_ci_u32_e64 v5, null, s7, v5, s0
	v_sub_co_u32 v47, s0, v24, v42
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v48, null, 0, v25, s0
	v_sub_co_u32 v46, s0, v26, v46
	s_clause 0x1
	global_load_b32 v60, v[4:5], off offset:16
	global_load_b128 v[42:45], v[4:5], off
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v49, null, 0, v27, s0
	v_add_co_u32 v4, s0, s6, v47
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v48, s0
	v_add_co_u32 v54, s0, s6, v21
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v55, null, s7, v22, s0
	v_add_co_u32 v56, s0, s6, v46
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v57, null, s7, v49, s0
	s_clause 0x7
	global_load_i8 v61, v[54:55], off offset:192
	global_load_i8 v62, v[54:55], off offset:194
	global_load_b128 v[46:49], v[4:5], off offset:128
	global_load_b32 v4, v[4:5], off offset:144
	global_load_b128 v[50:53], v[56:57], off offset:32
	global_load_b32 v5, v[56:57], off offset:48
	global_load_i8 v63, v[54:55], off offset:196
	global_load_i8 v64, v[54:55], off offset:198
	v_lshlrev_b32_e32 v54, 3, v58
	v_lshlrev_b32_e32 v55, 3, v59
	v_and_b32_e32 v0, 16, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v54, 16, v54
	v_and_b32_e32 v55, 16, v55
	s_wait_loadcnt 0x8
	s_delay_alu instid0(VALU_DEP_3)
	v_alignbit_b32 v42, v43, v42, v0
	v_alignbit_b32 v43, v44, v43, v0
	v_alignbit_b32 v44, v45, v44, v0
	v_alignbit_b32 v0, v60, v45, v0
	s_wait_loadcnt 0x5
	v_alignbit_b32 v45, v47, v46, v54
	v_alignbit_b32 v46, v48, v47, v54
	v_alignbit_b32 v47, v49, v48, v54
	s_wait_loadcnt 0x4
	v_alignbit_b32 v4, v4, v49, v54
	s_wait_loadcnt 0x3
	v_alignbit_b32 v48, v51, v50, v55
	v_alignbit_b32 v49, v52, v51, v55
	v_alignbit_b32 v50, v53, v52, v55
	s_wait_loadcnt 0x2
	v_alignbit_b32 v5, v5, v53, v55
	v_lshlrev_b32_e32 v51, 2, v42
	v_xor_b32_e32 v54, 0xaaaaaaaa, v45
	v_lshlrev_b32_e32 v45, 2, v43
	v_xor_b32_e32 v55, 0xaaaaaaaa, v46
	v_lshlrev_b32_e32 v46, 2, v44
	v_xor_b32_e32 v56, 0xaaaaaaaa, v47
	v_lshlrev_b32_e32 v47, 2, v0
	v_xor_b32_e32 v4, 0xaaaaaaaa, v4
	v_lshrrev_b32_e32 v0, 2, v0
	v_lshrrev_b32_e32 v42, 2, v42
	v_lshrrev_b32_e32 v43, 2, v43
	v_lshrrev_b32_e32 v44, 2, v44
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v52, 6, v54
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_lshlrev_b32_e32 v53, 6, v55
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_lshlrev_b32_e32 v57, 6, v56
	v_lshlrev_b32_e32 v59, 2, v48
	v_lshlrev_b32_e32 v65, 2, v49
	v_lshlrev_b32_e32 v67, 2, v50
	v_lshlrev_b32_e32 v69, 2, v5
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	v_lshlrev_b32_e32 v58, 6, v4
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v77, 2, v4
	v_lshrrev_b32_e32 v78, 2, v48
	v_lshrrev_b32_e32 v79, 2, v49
	v_lshrrev_b32_e32 v50, 2, v50
	v_lshrrev_b32_e32 v5, 2, v5
	v_lshlrev_b32_e32 v60, 4, v54
	v_lshlrev_b32_e32 v66, 4, v55
	v_lshlrev_b32_e32 v68, 4, v56
	v_lshlrev_b32_e32 v70, 4, v4
	v_and_b32_e32 v71, 0x3c3c3c3c, v42
	v_and_b32_e32 v73, 0x3c3c3c3c, v43
	v_and_b32_e32 v75, 0x3c3c3c3c, v44
	v_and_or_b32 v42, 0xc0c0c0c0, v52, v51
	v_and_or_b32 v43, 0xc0c0c0c0, v53, v45
	v_and_or_b32 v44, 0xc0c0c0c0, v57, v46
	v_and_b32_e32 v51, 0x3c3c3c3c, v59
	v_and_b32_e32 v52, 0x3c3c3c3c, v65
	v_and_b32_e32 v53, 0x3c3c3c3c, v67
	v_and_b32_e32 v57, 0x3c3c3c3c, v69
	v_lshlrev_b32_e32 v72, 2, v54
	v_lshlrev_b32_e32 v74, 2, v55
	v_lshlrev_b32_e32 v76, 2, v56
	v_and_or_b32 v45, 0xc0c0c0c0, v58, v47
	v_and_or_b32 v49, 0xc0c0c0c0, v77, v0
	v_and_b32_e32 v0, 0x3c3c3c3c, v78
	v_and_b32_e32 v58, 0x3c3c3c3c, v79
	v_and_b32_e32 v59, 0x3c3c3c3c, v50
	v_and_b32_e32 v5, 0x3c3c3c3c, v5
	v_and_or_b32 v50, 0xc0c0c0c0, v60, v51
	v_and_or_b32 v51, 0xc0c0c0c0, v66, v52
	v_and_or_b32 v52, 0xc0c0c0c0, v68, v53
	v_and_or_b32 v53, 0xc0c0c0c0, v70, v57
	v_and_or_b32 v46, 0xc0c0c0c0, v72, v71
	v_and_or_b32 v47, 0xc0c0c0c0, v74, v73
	v_and_or_b32 v48, 0xc0c0c0c0, v76, v75
	v_and_or_b32 v54, 0xc0c0c0c0, v54, v0
	v_and_or_b32 v55, 0xc0c0c0c0, v55, v58
	v_and_or_b32 v56, 0xc0c0c0c0, v56, v59
	v_and_or_b32 v57, 0xc0c0c0c0, v4, v5
	ds_store_2addr_b32 v19, v61, v62 offset0:64 offset1:66
	ds_store_b128 v38, v[42:45]
	ds_store_b128 v39, v[50:53]
	ds_store_b128 v40, v[46:49]
	ds_store_b128 v41, v[54:57]
	s_wait_loadcnt 0x0
	ds_store_2addr_b32 v19, v63, v64 offset0:68 offset1:70
	s_and_saveexec_b32 s3, vcc_lo
	s_cbranch_execz .LBB3_9
; %bb.8:                                ;   in Loop: Header=BB3_7 Depth=1
	v_add_co_u32 v4, s0, s6, v32
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v33, s0
	global_load_u16 v0, v[4:5], off
	s_wait_loadcnt 0x0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_mul_f32_e32 v0, 0x3e800000, v0
	ds_store_b64 v17, v[0:1] offset:336
.LBB3_9:                                ;   in Loop: Header=BB3_7 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	v_add_nc_u32_e32 v0, s6, v30
	v_add3_u32 v58, s6, v36, 0x80
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v4, 2, v0
	v_add_nc_u32_e32 v59, 32, v0
	v_and_b32_e32 v42, 2, v58
	v_lshlrev_b32_e32 v0, 3, v0
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_co_u32 v4, s0, v30, v4
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v5, null, 0, v31, s0
	v_and_b32_e32 v46, 2, v59
	v_add_co_u32 v4, s0, s6, v4
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_ci_u32_e64 v5, null, s7, v5, s0
	v_sub_co_u32 v47, s0, v36, v42
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v48, null, 0, v37, s0
	v_sub_co_u32 v46, s0, v30, v46
	s_clause 0x1
	global_load_b32 v60, v[4:5], off offset:16
	global_load_b128 v[42:45], v[4:5], off
	s_wait_alu depctr_va_sdst(0)
	v_subrev_co_ci_u32_e64 v49, null, 0, v31, s0
	v_add_co_u32 v4, s0, s6, v47
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v48, s0
	v_add_co_u32 v54, s0, s6, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v55, null, s7, v35, s0
	v_add_co_u32 v56, s0, s6, v46
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v57, null, s7, v49, s0
	s_clause 0x7
	global_load_i8 v61, v[54:55], off offset:192
	global_load_i8 v62, v[54:55], off offset:194
	global_load_b128 v[46:49], v[4:5], off offset:128
	global_load_b32 v4, v[4:5], off offset:144
	global_load_b128 v[50:53], v[56:57], off offset:32
	global_load_b32 v5, v[56:57], off offset:48
	global_load_i8 v63, v[54:55], off offset:196
	global_load_i8 v64, v[54:55], off offset:198
	v_lshlrev_b32_e32 v54, 3, v58
	v_lshlrev_b32_e32 v55, 3, v59
	v_and_b32_e32 v0, 16, v0
	v_add_nc_u32_e32 v58, 0xc00, v19
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v54, 16, v54
	v_and_b32_e32 v55, 16, v55
	s_wait_loadcnt 0x8
	v_alignbit_b32 v42, v43, v42, v0
	v_alignbit_b32 v43, v44, v43, v0
	v_alignbit_b32 v44, v45, v44, v0
	v_alignbit_b32 v0, v60, v45, v0
	s_wait_loadcnt 0x5
	v_alignbit_b32 v45, v47, v46, v54
	v_alignbit_b32 v46, v48, v47, v54
	v_alignbit_b32 v47, v49, v48, v54
	s_wait_loadcnt 0x4
	v_alignbit_b32 v4, v4, v49, v54
	s_wait_loadcnt 0x3
	v_alignbit_b32 v48, v51, v50, v55
	v_alignbit_b32 v49, v52, v51, v55
	v_alignbit_b32 v50, v53, v52, v55
	s_wait_loadcnt 0x2
	v_alignbit_b32 v5, v5, v53, v55
	v_lshlrev_b32_e32 v51, 2, v42
	v_xor_b32_e32 v54, 0xaaaaaaaa, v45
	v_lshlrev_b32_e32 v45, 2, v43
	v_xor_b32_e32 v55, 0xaaaaaaaa, v46
	v_lshlrev_b32_e32 v46, 2, v44
	v_xor_b32_e32 v56, 0xaaaaaaaa, v47
	v_lshlrev_b32_e32 v47, 2, v0
	v_xor_b32_e32 v4, 0xaaaaaaaa, v4
	v_lshrrev_b32_e32 v0, 2, v0
	v_lshrrev_b32_e32 v42, 2, v42
	v_lshrrev_b32_e32 v43, 2, v43
	v_lshrrev_b32_e32 v44, 2, v44
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v52, 6, v54
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_lshlrev_b32_e32 v53, 6, v55
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_lshlrev_b32_e32 v57, 6, v56
	v_lshlrev_b32_e32 v60, 2, v48
	v_lshlrev_b32_e32 v66, 2, v49
	v_lshlrev_b32_e32 v68, 2, v50
	v_lshlrev_b32_e32 v70, 2, v5
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	v_lshlrev_b32_e32 v59, 6, v4
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v78, 2, v4
	v_lshrrev_b32_e32 v79, 2, v48
	v_lshrrev_b32_e32 v80, 2, v49
	v_lshrrev_b32_e32 v50, 2, v50
	v_lshrrev_b32_e32 v5, 2, v5
	v_lshlrev_b32_e32 v65, 4, v54
	v_lshlrev_b32_e32 v67, 4, v55
	v_lshlrev_b32_e32 v69, 4, v56
	v_lshlrev_b32_e32 v71, 4, v4
	v_and_b32_e32 v72, 0x3c3c3c3c, v42
	v_and_b32_e32 v74, 0x3c3c3c3c, v43
	v_and_b32_e32 v76, 0x3c3c3c3c, v44
	v_and_or_b32 v42, 0xc0c0c0c0, v52, v51
	v_and_or_b32 v43, 0xc0c0c0c0, v53, v45
	v_and_or_b32 v44, 0xc0c0c0c0, v57, v46
	v_and_b32_e32 v51, 0x3c3c3c3c, v60
	v_and_b32_e32 v52, 0x3c3c3c3c, v66
	v_and_b32_e32 v53, 0x3c3c3c3c, v68
	v_and_b32_e32 v57, 0x3c3c3c3c, v70
	v_lshlrev_b32_e32 v73, 2, v54
	v_lshlrev_b32_e32 v75, 2, v55
	v_lshlrev_b32_e32 v77, 2, v56
	v_and_or_b32 v45, 0xc0c0c0c0, v59, v47
	v_and_or_b32 v49, 0xc0c0c0c0, v78, v0
	v_and_b32_e32 v0, 0x3c3c3c3c, v79
	v_and_b32_e32 v59, 0x3c3c3c3c, v80
	v_and_b32_e32 v60, 0x3c3c3c3c, v50
	v_and_b32_e32 v5, 0x3c3c3c3c, v5
	v_and_or_b32 v50, 0xc0c0c0c0, v65, v51
	v_and_or_b32 v51, 0xc0c0c0c0, v67, v52
	v_and_or_b32 v52, 0xc0c0c0c0, v69, v53
	v_and_or_b32 v53, 0xc0c0c0c0, v71, v57
	v_and_or_b32 v46, 0xc0c0c0c0, v73, v72
	v_and_or_b32 v47, 0xc0c0c0c0, v75, v74
	v_and_or_b32 v48, 0xc0c0c0c0, v77, v76
	v_and_or_b32 v54, 0xc0c0c0c0, v54, v0
	v_and_or_b32 v55, 0xc0c0c0c0, v55, v59
	v_and_or_b32 v56, 0xc0c0c0c0, v56, v60
	v_and_or_b32 v57, 0xc0c0c0c0, v4, v5
	ds_store_2addr_b32 v58, v61, v62 offset0:32 offset1:34
	ds_store_b128 v38, v[42:45] offset:2944
	ds_store_b128 v39, v[50:53] offset:2944
	ds_store_b128 v40, v[46:49] offset:2944
	ds_store_b128 v41, v[54:57] offset:2944
	s_wait_loadcnt 0x0
	ds_store_2addr_b32 v58, v63, v64 offset0:36 offset1:38
	s_and_saveexec_b32 s3, vcc_lo
	s_cbranch_execz .LBB3_6
; %bb.10:                               ;   in Loop: Header=BB3_7 Depth=1
	v_add_co_u32 v4, s0, s6, v28
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s7, v29, s0
	global_load_u16 v0, v[4:5], off
	s_wait_loadcnt 0x0
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_mul_f32_e32 v0, 0x3e800000, v0
	ds_store_b64 v17, v[0:1] offset:3280
	s_branch .LBB3_6
.LBB3_11:
	v_mov_b32_e32 v2, v9
.LBB3_12:
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v2, v6
	v_or_b32_e32 v2, v12, v8
	v_ashrrev_i32_e32 v1, 31, v0
	v_cmp_gt_i32_e32 vcc_lo, s9, v0
	s_wait_kmcnt 0x0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_cmp_gt_i32_e64 s0, s8, v2
	v_lshlrev_b64_e32 v[3:4], 2, v[0:1]
	s_and_b32 s0, vcc_lo, s0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, s1, s4, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s5, v4, s1
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_14
; %bb.13:
	v_mad_co_i64_i32 v[3:4], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v23, off
.LBB3_14:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 1, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_16
; %bb.15:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v20, off
.LBB3_16:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 2, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_18
; %bb.17:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v15, off
.LBB3_18:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 3, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_20
; %bb.19:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v14, off
.LBB3_20:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 4, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_22
; %bb.21:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v13, off
.LBB3_22:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 5, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_24
; %bb.23:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v11, off
.LBB3_24:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v3, 6, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v3
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s1, s0
	s_cbranch_execz .LBB3_26
; %bb.25:
	v_mad_co_i64_i32 v[3:4], null, v3, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s0, v0, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v4, null, v1, v4, s0
	global_store_b32 v[3:4], v10, off
.LBB3_26:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s1
	v_or_b32_e32 v2, 7, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_i32_e64 s0, s8, v2
	s_and_b32 s0, vcc_lo, s0
	s_wait_alu depctr_sa_sdst(0)
	s_and_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .LBB3_28
; %bb.27:
	v_mad_co_i64_i32 v[2:3], null, v2, s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64_e32 v[2:3], 2, v[2:3]
	v_add_co_u32 v0, vcc_lo, v0, v2
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v1, null, v1, v3, vcc_lo
	global_store_b32 v[0:1], v7, off
.LBB3_28:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 180
		.amdhsa_next_free_sgpr 11
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 50
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end3:
	.size	_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end3-_ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 180
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 11
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 6352
; TotalNumSgprs: 13
; NumVgprs: 180
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 22
; NumSGPRsForWavesPerEU: 13
; NumVGPRsForWavesPerEU: 180
; Occupancy: 8
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"clang version 22.1.8"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 128
    .name:           _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq18KQuantGemmKWmmaQ4KIfLi4EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     133
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 256
    .name:           _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq18KQuantGemmKWmmaQ4KIfLi8EEEvPT_PKNS_8BlockQ4KEPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     133
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 128
    .name:           _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq18KQuantGemmKWmmaQ6KIfLi4EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     180
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 256
    .name:           _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq18KQuantGemmKWmmaQ6KIfLi8EEEvPT_PKNS_8BlockQ6KEPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     180
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
