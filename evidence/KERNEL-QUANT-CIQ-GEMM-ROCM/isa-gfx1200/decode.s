	.amdgcn_target "amdgcn-amd-amdhsa--gfx1200"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[4:6], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s9, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, ttmp9, 2, v1
	s_wait_kmcnt 0x0
	v_cmp_gt_i32_e32 vcc_lo, s5, v1
	s_cmp_gt_i32 s4, 0
	s_cselect_b32 s2, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s2, vcc_lo, s2
	s_and_saveexec_b32 s3, s2
	s_cbranch_execz .LBB0_9
; %bb.1:
	v_and_b32_e32 v18, 31, v0
	v_mad_co_i64_i32 v[4:5], null, v1, s6, 0
	s_clause 0x1
	s_load_b128 s[12:15], s[0:1], 0x0
	s_load_b64 s[10:11], s[0:1], 0x10
	v_mbcnt_lo_u32_b32 v0, -1, 0
	v_mul_hi_u32_u24_e32 v7, 0x90, v18
	v_mul_u32_u24_e32 v6, 0x90, v18
	v_ashrrev_i32_e32 v2, 31, v1
	v_mul_lo_u32 v26, s4, v18
	v_lshlrev_b32_e32 v8, 2, v0
	v_cmp_eq_u32_e64 s0, 0, v18
	v_mad_co_u64_u32 v[3:4], null, 0x90, v4, v[6:7]
	v_lshlrev_b64_e32 v[0:1], 2, v[1:2]
	s_delay_alu instid0(VALU_DEP_4)
	v_xor_b32_e32 v19, 64, v8
	v_xor_b32_e32 v20, 32, v8
	v_xor_b32_e32 v21, 16, v8
	v_xor_b32_e32 v22, 8, v8
	v_xor_b32_e32 v23, 4, v8
	v_mad_co_u64_u32 v[4:5], null, 0x90, v5, v[4:5]
	s_lshl_b32 s8, s4, 5
	s_wait_kmcnt 0x0
	v_add_co_u32 v24, s1, s12, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v25, null, s13, v1, s1
	v_add_co_u32 v0, s1, s14, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s15, v4, s1
	s_mul_u64 s[12:13], s[8:9], 0x130
	v_add_co_u32 v12, s1, 0x8c, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v13, null, 0, v1, s1
	s_ashr_i32 s15, s5, 31
	s_mov_b32 s14, s5
	s_mov_b32 s8, s9
	v_cmp_gt_i32_e32 vcc_lo, s6, v18
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s2
	v_add_nc_u32_e32 v26, 1, v26
	s_add_co_i32 s8, s8, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_lg_u32 s8, s4
	s_cbranch_scc0 .LBB0_9
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_5 Depth 2
	v_mov_b32_e32 v27, 0
	s_and_saveexec_b32 s3, vcc_lo
	s_cbranch_execz .LBB0_7
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mad_co_u64_u32 v[14:15], null, 0x130, v26, s[10:11]
	v_dual_mov_b32 v17, v13 :: v_dual_mov_b32 v28, v18
	v_dual_mov_b32 v27, 0 :: v_dual_mov_b32 v16, v12
	s_mov_b32 s5, 0
.LBB0_5:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_clause 0x3
	global_load_b128 v[8:11], v[16:17], off offset:-124
	global_load_b128 v[4:7], v[16:17], off offset:-108
	global_load_b128 v[29:32], v[16:17], off offset:-92
	global_load_b128 v[33:36], v[16:17], off offset:-60
	global_load_b128 v[37:40], v[14:15], off offset:256
	s_clause 0x1
	global_load_b128 v[41:44], v[16:17], off offset:-28
	global_load_b128 v[45:48], v[16:17], off offset:-76
	global_load_b128 v[49:52], v[14:15], off
	global_load_b128 v[53:56], v[16:17], off offset:-44
	s_clause 0x2
	global_load_b128 v[57:60], v[14:15], off offset:64
	global_load_b128 v[61:64], v[14:15], off offset:272
	global_load_b128 v[65:68], v[14:15], off offset:128
	global_load_b128 v[69:72], v[16:17], off offset:-12
	s_clause 0x1
	global_load_b128 v[73:76], v[14:15], off offset:192
	global_load_b128 v[77:80], v[14:15], off offset:32
	s_wait_dscnt 0x0
	global_load_b128 v[0:3], v[16:17], off offset:-140
	s_clause 0x5
	global_load_b128 v[81:84], v[14:15], off offset:96
	global_load_b128 v[85:88], v[14:15], off offset:160
	global_load_b128 v[89:92], v[14:15], off offset:16
	global_load_b128 v[93:96], v[14:15], off offset:80
	global_load_b128 v[97:100], v[14:15], off offset:144
	global_load_b128 v[101:104], v[14:15], off offset:208
	v_add_nc_u32_e32 v28, 32, v28
	v_add_co_u32 v16, s1, 0x1200, v16
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v17, null, 0, v17, s1
	s_delay_alu instid0(VALU_DEP_3)
	v_cmp_le_i32_e64 s1, s6, v28
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s5, s1, s5
	s_wait_loadcnt 0x15
	v_and_b32_e32 v105, 0xf0f0f0f, v8
	s_wait_loadcnt 0x14
	v_and_b32_e32 v109, 0xf0f0f0f, v4
	v_lshrrev_b32_e32 v117, 4, v4
	s_wait_loadcnt 0x13
	v_and_b32_e32 v4, 0xf0f0f0f, v29
	v_and_b32_e32 v110, 0xf0f0f0f, v5
	v_lshrrev_b32_e32 v118, 4, v5
	v_and_b32_e32 v5, 0xf0f0f0f, v30
	v_and_b32_e32 v111, 0xf0f0f0f, v6
	v_lshrrev_b32_e32 v119, 4, v6
	s_wait_loadcnt 0xc
	v_dot4_i32_iu8 v4, v4, v57, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v6, 0xf0f0f0f, v31
	v_and_b32_e32 v112, 0xf0f0f0f, v7
	v_lshrrev_b32_e32 v113, 4, v8
	v_lshrrev_b32_e32 v120, 4, v7
	v_dot4_i32_iu8 v4, v5, v58, v4 neg_lo:[1,1,0]
	v_and_b32_e32 v7, 0xf0f0f0f, v32
	v_and_b32_e32 v8, 0xf0f0f0f, v33
	v_and_b32_e32 v106, 0xf0f0f0f, v9
	v_lshrrev_b32_e32 v114, 4, v9
	v_dot4_i32_iu8 v4, v6, v59, v4 neg_lo:[1,1,0]
	v_and_b32_e32 v9, 0xf0f0f0f, v34
	v_and_b32_e32 v107, 0xf0f0f0f, v10
	v_lshrrev_b32_e32 v115, 4, v10
	v_and_b32_e32 v10, 0xf0f0f0f, v35
	v_dot4_i32_iu8 v59, v7, v60, v4 neg_lo:[1,1,0]
	s_wait_loadcnt 0xa
	v_dot4_i32_iu8 v4, v8, v65, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v108, 0xf0f0f0f, v11
	v_lshrrev_b32_e32 v116, 4, v11
	v_and_b32_e32 v11, 0xf0f0f0f, v36
	v_and_b32_e32 v123, 0xf0f0f0f, v41
	v_dot4_i32_iu8 v4, v9, v66, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v49, v105, v49, 0 neg_lo:[1,1,0]
	v_bfe_i32 v121, v37, 0, 16
	v_ashrrev_i32_e32 v37, 16, v37
	v_bfe_i32 v122, v38, 0, 16
	v_dot4_i32_iu8 v4, v10, v67, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v49, v106, v50, v49 neg_lo:[1,1,0]
	v_and_b32_e32 v50, 0xf0f0f0f, v42
	v_lshrrev_b32_e32 v106, 4, v29
	v_and_b32_e32 v29, 0xf0f0f0f, v43
	v_dot4_i32_iu8 v67, v11, v68, v4 neg_lo:[1,1,0]
	s_wait_loadcnt 0x8
	v_dot4_i32_iu8 v4, v123, v73, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v49, v107, v51, v49 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v107, 4, v30
	v_and_b32_e32 v30, 0xf0f0f0f, v44
	v_ashrrev_i32_e32 v38, 16, v38
	v_dot4_i32_iu8 v8, v50, v74, v4 neg_lo:[1,1,0]
	global_load_b128 v[4:7], v[14:15], off offset:224
	v_bfe_i32 v126, v39, 0, 16
	v_ashrrev_i32_e32 v127, 16, v39
	s_wait_loadcnt 0x7
	v_and_b32_e32 v39, 63, v2
	v_dot4_i32_iu8 v8, v29, v75, v8 neg_lo:[1,1,0]
	v_and_b32_e32 v29, 0xf0f0f0f, v113
	v_add_nc_u32_e32 v37, v121, v37
	v_dot4_i32_iu8 v49, v108, v52, v49 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v108, 4, v31
	v_dot4_i32_iu8 v50, v30, v76, v8 neg_lo:[1,1,0]
	v_and_b32_e32 v30, 0xf0f0f0f, v114
	v_dot4_i32_iu8 v29, v29, v77, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v31, 0xf0f0f0f, v115
	v_bfe_i32 v128, v40, 0, 16
	v_ashrrev_i32_e32 v129, 16, v40
	global_load_b128 v[8:11], v[14:15], off offset:48
	v_dot4_i32_iu8 v29, v30, v78, v29 neg_lo:[1,1,0]
	v_bfe_u32 v40, v2, 8, 6
	v_add_nc_u32_e32 v38, v122, v38
	v_mul_i32_i24_e32 v37, v37, v39
	v_lshrrev_b32_e32 v130, 4, v33
	v_lshrrev_b32_e32 v131, 4, v34
	v_dot4_i32_iu8 v33, v31, v79, v29 neg_lo:[1,1,0]
	v_and_b32_e32 v34, 0xf0f0f0f, v116
	v_lshrrev_b32_e32 v125, 4, v32
	global_load_b128 v[29:32], v[14:15], off offset:112
	v_mad_i32_i24 v74, v38, v40, v37
	s_clause 0x1
	global_load_b128 v[37:40], v[14:15], off offset:240
	global_load_b32 v76, v[14:15], off offset:288
	v_lshrrev_b32_e32 v132, 4, v35
	v_lshrrev_b32_e32 v133, 4, v36
	v_dot4_i32_iu8 v73, v34, v80, v33 neg_lo:[1,1,0]
	global_load_b128 v[33:36], v[14:15], off offset:176
	v_lshrrev_b32_e32 v41, 4, v41
	v_lshrrev_b32_e32 v78, 2, v2
	v_and_b32_e32 v106, 0xf0f0f0f, v106
	v_lshrrev_b32_e32 v42, 4, v42
	v_lshrrev_b32_e32 v80, 4, v3
	v_and_b32_e32 v107, 0xf0f0f0f, v107
	v_and_b32_e32 v78, 0x30303030, v78
	s_wait_loadcnt 0xb
	v_dot4_i32_iu8 v81, v106, v81, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v106, 0xf0f0f0f, v130
	v_and_b32_e32 v41, 0xf0f0f0f, v41
	v_lshrrev_b32_e32 v43, 4, v43
	v_add_nc_u32_e32 v75, v126, v127
	v_bfe_u32 v79, v2, 16, 6
	v_and_or_b32 v78, 0xf0f0f0f, v80, v78
	v_lshrrev_b32_e32 v80, 2, v1
	v_dot4_i32_iu8 v81, v107, v82, v81 neg_lo:[1,1,0]
	v_and_b32_e32 v107, 0xf0f0f0f, v131
	s_wait_loadcnt 0xa
	v_dot4_i32_iu8 v85, v106, v85, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v42, 0xf0f0f0f, v42
	v_bfe_i32 v135, v61, 0, 16
	v_lshrrev_b32_e32 v44, 4, v44
	v_ashrrev_i32_e32 v61, 16, v61
	v_bfe_i32 v138, v63, 0, 16
	v_ashrrev_i32_e32 v63, 16, v63
	v_add_nc_u32_e32 v77, v128, v129
	v_bfe_u32 v2, v2, 24, 6
	v_mul_i32_i24_e32 v75, v75, v79
	v_and_b32_e32 v79, 63, v1
	v_bfe_u32 v82, v1, 8, 6
	v_dot4_i32_iu8 v85, v107, v86, v85 neg_lo:[1,1,0]
	v_bfe_u32 v86, v1, 16, 6
	v_and_b32_e32 v43, 0xf0f0f0f, v43
	v_and_b32_e32 v80, 0x30303030, v80
	v_and_b32_e32 v124, 0xf0f0f0f, v45
	v_bfe_i32 v139, v64, 0, 16
	v_ashrrev_i32_e32 v64, 16, v64
	v_add_nc_u32_e32 v61, v135, v61
	v_add_nc_u32_e32 v63, v138, v63
	v_lshrrev_b32_e32 v113, 16, v0
	v_and_b32_e32 v106, 0xf0f0f0f, v133
	v_and_b32_e32 v44, 0xf0f0f0f, v44
	v_and_or_b32 v3, 0xf0f0f0f, v3, v80
	v_mad_i32_i24 v2, v77, v2, v75
	v_and_b32_e32 v75, 63, v78
	v_bfe_u32 v80, v78, 16, 6
	v_bfe_i32 v136, v62, 0, 16
	v_ashrrev_i32_e32 v62, 16, v62
	v_and_b32_e32 v51, 0xf0f0f0f, v46
	v_lshrrev_b32_e32 v45, 4, v45
	v_and_b32_e32 v65, 0xf0f0f0f, v69
	v_lshrrev_b32_e32 v69, 4, v69
	v_add_nc_u32_e32 v64, v139, v64
	v_and_b32_e32 v107, 0xf0f0f0f, v117
	v_bfe_u32 v77, v78, 8, 6
	v_lshrrev_b32_e32 v78, 24, v78
	v_cvt_f32_i32_e32 v2, v2
	v_and_b32_e32 v134, 0xf0f0f0f, v53
	v_lshrrev_b32_e32 v53, 4, v53
	v_add_nc_u32_e32 v62, v136, v62
	v_and_b32_e32 v52, 0xf0f0f0f, v47
	v_lshrrev_b32_e32 v46, 4, v46
	v_and_b32_e32 v45, 0xf0f0f0f, v45
	v_and_b32_e32 v69, 0xf0f0f0f, v69
	v_and_b32_e32 v57, 0xf0f0f0f, v54
	v_and_b32_e32 v66, 0xf0f0f0f, v70
	v_and_b32_e32 v53, 0xf0f0f0f, v53
	v_lshrrev_b32_e32 v54, 4, v54
	v_and_b32_e32 v105, 0xf0f0f0f, v48
	v_lshrrev_b32_e32 v47, 4, v47
	v_and_b32_e32 v46, 0xf0f0f0f, v46
	v_and_b32_e32 v58, 0xf0f0f0f, v55
	v_and_b32_e32 v68, 0xf0f0f0f, v71
	v_lshrrev_b32_e32 v70, 4, v70
	v_lshrrev_b32_e32 v55, 4, v55
	v_and_b32_e32 v114, 0xf0f0f0f, v119
	v_and_b32_e32 v54, 0xf0f0f0f, v54
	v_and_b32_e32 v47, 0xf0f0f0f, v47
	v_and_b32_e32 v60, 0xf0f0f0f, v56
	v_and_b32_e32 v137, 0xf0f0f0f, v72
	v_lshrrev_b32_e32 v71, 4, v71
	v_and_b32_e32 v70, 0xf0f0f0f, v70
	v_lshrrev_b32_e32 v56, 4, v56
	v_and_b32_e32 v115, 0xf0f0f0f, v120
	v_and_b32_e32 v55, 0xf0f0f0f, v55
	v_lshrrev_b32_e32 v48, 4, v48
	v_and_b32_e32 v71, 0xf0f0f0f, v71
	v_and_b32_e32 v56, 0xf0f0f0f, v56
	v_lshrrev_b32_e32 v72, 4, v72
	v_add_co_u32 v14, s2, v14, s12
	v_and_b32_e32 v48, 0xf0f0f0f, v48
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v15, null, s13, v15, s2
	v_and_b32_e32 v72, 0xf0f0f0f, v72
	s_wait_loadcnt 0x5
	v_dot4_i32_iu8 v4, v41, v4, 0 neg_lo:[1,1,0]
	v_bfe_u32 v41, v1, 24, 6
	v_and_b32_e32 v1, 0xf0f0f0f, v108
	v_cvt_f32_f16_e32 v108, v113
	v_and_b32_e32 v113, 0xf0f0f0f, v118
	v_dot4_i32_iu8 v4, v42, v5, v4 neg_lo:[1,1,0]
	v_and_b32_e32 v42, 0xf0f0f0f, v132
	v_and_b32_e32 v5, 0xf0f0f0f, v125
	v_dot4_i32_iu8 v1, v1, v83, v81 neg_lo:[1,1,0]
	v_and_b32_e32 v81, 63, v3
	v_dot4_i32_iu8 v4, v43, v6, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v42, v42, v87, v85 neg_lo:[1,1,0]
	v_bfe_u32 v43, v3, 8, 6
	v_mul_i32_i24_e32 v6, v61, v75
	v_bfe_u32 v61, v3, 16, 6
	v_lshrrev_b32_e32 v75, 24, v3
	v_mul_i32_i24_e32 v3, v63, v80
	v_dot4_i32_iu8 v1, v5, v84, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v5, v106, v88, v42 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v4, v44, v7, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v7, v109, v89, v49 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v42, v124, v93, v59 neg_lo:[1,1,0]
	v_mad_i32_i24 v3, v64, v78, v3
	v_mul_f32_e32 v59, v108, v2
	v_dot4_i32_iu8 v44, v134, v97, v67 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v2, v110, v90, v7 neg_lo:[1,1,0]
	s_wait_loadcnt 0x4
	v_dot4_i32_iu8 v7, v107, v8, v73 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v8, v51, v94, v42 neg_lo:[1,1,0]
	v_mad_i32_i24 v6, v62, v77, v6
	v_dot4_i32_iu8 v49, v65, v101, v50 neg_lo:[1,1,0]
	s_wait_loadcnt 0x3
	v_dot4_i32_iu8 v1, v45, v29, v1 neg_lo:[1,1,0]
	s_wait_loadcnt 0x2
	v_dot4_i32_iu8 v4, v69, v37, v4 neg_lo:[1,1,0]
	v_cvt_f32_i32_e32 v37, v3
	v_dot4_i32_iu8 v2, v111, v91, v2 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v3, v113, v9, v7 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v7, v52, v95, v8 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v29, v57, v98, v44 neg_lo:[1,1,0]
	s_wait_loadcnt 0x0
	v_dot4_i32_iu8 v5, v53, v33, v5 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v33, v66, v102, v49 neg_lo:[1,1,0]
	v_cvt_f32_i32_e32 v6, v6
	v_dot4_i32_iu8 v1, v46, v30, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v2, v112, v92, v2 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v7, v105, v96, v7 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v8, v58, v99, v29 neg_lo:[1,1,0]
	v_mul_f32_e32 v9, v108, v6
	v_dot4_i32_iu8 v6, v68, v103, v33 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v5, v54, v34, v5 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v3, v114, v10, v3 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v10, v47, v31, v1 neg_lo:[1,1,0]
	v_mul_lo_u32 v1, v2, v79
	v_mul_lo_u32 v2, v7, v86
	v_dot4_i32_iu8 v8, v60, v100, v8 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v4, v70, v38, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v6, v137, v104, v6 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v5, v55, v35, v5 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v11, v115, v11, v3 neg_lo:[1,1,0]
	v_mul_lo_u32 v3, v8, v81
	v_dot4_i32_iu8 v29, v71, v39, v4 neg_lo:[1,1,0]
	v_mul_lo_u32 v4, v6, v61
	v_dot4_i32_iu8 v8, v56, v36, v5 neg_lo:[1,1,0]
	v_mad_co_u64_u32 v[5:6], null, v11, v82, v[1:2]
	v_dot4_i32_iu8 v7, v48, v32, v10 neg_lo:[1,1,0]
	v_cvt_f32_i32_e32 v63, v74
	v_dot4_i32_iu8 v10, v72, v40, v29 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_mad_co_u64_u32 v[1:2], null, v7, v41, v[2:3]
	v_mad_co_u64_u32 v[2:3], null, v8, v43, v[3:4]
	v_mul_f32_e32 v50, v108, v63
	v_cvt_f32_i32_e32 v3, v5
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_f32_i32_e32 v1, v1
	v_fma_mix_f32 v5, v0, v3, -v50 op_sel_hi:[1,0,0]
	v_cvt_f32_i32_e32 v2, v2
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_fma_mix_f32 v1, v0, v1, -v59 op_sel_hi:[1,0,0]
	v_mad_co_u64_u32 v[3:4], null, v10, v75, v[4:5]
	v_fma_f32 v4, v76, v5, 0
	v_mul_f32_e32 v5, v108, v37
	v_fma_mix_f32 v2, v0, v2, -v9 op_sel_hi:[1,0,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_fmac_f32_e32 v4, v76, v1
	v_cvt_f32_i32_e32 v3, v3
	v_fmac_f32_e32 v4, v76, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fma_mix_f32 v0, v0, v3, -v5 op_sel_hi:[1,0,0]
	v_fmac_f32_e32 v4, v76, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v27, v27, v4
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .LBB0_5
; %bb.6:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s5
.LBB0_7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	ds_bpermute_b32 v0, v19, v27
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v27, v0
	ds_bpermute_b32 v1, v20, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v21, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v22, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v23, v0
	s_and_saveexec_b32 s2, s0
	s_cbranch_execz .LBB0_2
; %bb.8:                                ;   in Loop: Header=BB0_3 Depth=1
	s_mul_u64 s[16:17], s[8:9], s[14:15]
	s_wait_dscnt 0x0
	v_add_f32_e32 v2, v0, v1
	s_wait_alu depctr_sa_sdst(0)
	s_lshl_b64 s[16:17], s[16:17], 2
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v0, s1, v24, s16
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s17, v25, s1
	global_store_b32 v[0:1], v2, off
	s_branch .LBB0_2
.LBB0_9:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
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
		.amdhsa_next_free_vgpr 140
		.amdhsa_next_free_sgpr 18
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 22
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end0:
	.size	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end0-_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 140
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 18
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2712
; TotalNumSgprs: 20
; NumVgprs: 140
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 17
; NumSGPRsForWavesPerEU: 20
; NumVGPRsForWavesPerEU: 140
; Occupancy: 10
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[4:6], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s3, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, ttmp9, 2, v1
	s_wait_kmcnt 0x0
	v_cmp_gt_i32_e32 vcc_lo, s5, v1
	s_cmp_gt_i32 s4, 0
	s_cselect_b32 s2, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s2, vcc_lo, s2
	s_and_saveexec_b32 s7, s2
	s_cbranch_execz .LBB1_9
; %bb.1:
	s_clause 0x1
	s_load_b128 s[12:15], s[0:1], 0x0
	s_load_b64 s[8:9], s[0:1], 0x10
	v_and_b32_e32 v6, 31, v0
	v_mbcnt_lo_u32_b32 v0, -1, 0
	v_ashrrev_i32_e32 v2, 31, v1
	v_mad_co_i64_i32 v[3:4], null, s6, v1, 0
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_cmp_gt_i32_e32 vcc_lo, s6, v6
	v_lshlrev_b32_e32 v5, 2, v0
	s_delay_alu instid0(VALU_DEP_4)
	v_lshlrev_b64_e32 v[0:1], 2, v[1:2]
	v_cmp_eq_u32_e64 s0, 0, v6
	s_ashr_i32 s11, s5, 31
	s_mov_b32 s10, s5
	v_xor_b32_e32 v9, 32, v5
	v_xor_b32_e32 v10, 16, v5
	v_xor_b32_e32 v11, 8, v5
	s_mov_b32 s2, s3
	s_wait_kmcnt 0x0
	v_add_co_u32 v0, s1, s12, v0
	scratch_store_b32 off, v6, off offset:60 ; 4-byte Folded Spill
	v_mad_co_u64_u32 v[6:7], null, 0xd2, v3, s[14:15]
	v_xor_b32_e32 v3, 64, v5
	v_xor_b32_e32 v5, 4, v5
	scratch_store_b32 off, v0, off offset:84 ; 4-byte Folded Spill
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v0, null, s13, v1, s1
	s_clause 0x4                            ; 20-byte Folded Spill
	scratch_store_b32 off, v3, off offset:64
	scratch_store_b32 off, v9, off offset:68
	scratch_store_b32 off, v10, off offset:72
	scratch_store_b32 off, v11, off offset:76
	scratch_store_b32 off, v5, off offset:80
	v_mad_co_u64_u32 v[7:8], null, 0xd2, v4, v[7:8]
	scratch_store_b32 off, v0, off offset:88 ; 4-byte Folded Spill
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	s_add_co_i32 s2, s2, 1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_lg_u32 s2, s4
	s_cbranch_scc0 .LBB1_9
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_5 Depth 2
	v_mov_b32_e32 v39, 0
	s_and_saveexec_b32 s5, vcc_lo
	s_cbranch_execz .LBB1_7
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	scratch_load_b32 v27, off, off offset:60 ; 4-byte Folded Reload
	v_mov_b32_e32 v39, 0
	s_mov_b32 s7, 0
.LBB1_5:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_wait_loadcnt_dscnt 0x0
	v_mad_co_u64_u32 v[0:1], null, v27, s4, s[2:3]
	v_mad_co_u64_u32 v[16:17], null, 0xd2, v27, v[6:7]
	scratch_store_b96 off, v[6:8], off      ; 12-byte Folded Spill
	v_add_nc_u32_e32 v27, 32, v27
	v_mad_co_u64_u32 v[14:15], null, 0x130, v0, s[8:9]
	s_clause 0x1
	global_load_b128 v[0:3], v[16:17], off offset:128
	global_load_b128 v[4:7], v[16:17], off
	v_cmp_le_i32_e64 s1, s6, v27
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s7, s1, s7
	s_wait_loadcnt 0x1
	v_lshlrev_b16 v9, 4, v0
	s_wait_loadcnt 0x0
	v_and_b32_e32 v8, 15, v4
	v_lshlrev_b16 v45, 2, v0
	v_lshrrev_b32_e32 v12, 8, v0
	v_lshrrev_b32_e32 v29, 8, v4
	v_and_b32_e32 v9, 48, v9
	v_lshrrev_b32_e32 v13, 16, v0
	v_and_b32_e32 v45, 48, v45
	v_lshrrev_b32_e32 v30, 16, v4
	v_lshrrev_b32_e32 v18, 24, v0
	v_or_b32_e32 v8, v9, v8
	v_lshrrev_b32_e32 v31, 24, v4
	v_lshrrev_b32_e32 v19, 8, v1
	v_lshrrev_b32_e32 v32, 8, v5
	v_lshrrev_b32_e32 v20, 16, v1
	v_sub_nc_u16 v63, v8, 32
	global_load_b128 v[8:11], v[16:17], off offset:32
	v_lshrrev_b32_e32 v33, 16, v5
	v_lshrrev_b32_e32 v21, 24, v1
	v_lshrrev_b32_e32 v34, 24, v5
	v_lshrrev_b32_e32 v22, 8, v2
	v_lshrrev_b32_e32 v35, 8, v6
	v_lshrrev_b32_e32 v23, 16, v2
	v_lshrrev_b32_e32 v36, 16, v6
	v_lshrrev_b32_e32 v24, 24, v2
	v_lshrrev_b32_e32 v37, 24, v6
	v_lshrrev_b32_e32 v25, 8, v3
	v_lshrrev_b32_e32 v38, 8, v7
	v_lshrrev_b32_e32 v26, 16, v3
	v_lshrrev_b32_e32 v51, 16, v7
	v_lshrrev_b32_e32 v28, 24, v3
	v_lshrrev_b32_e32 v54, 24, v7
	s_wait_loadcnt 0x0
	v_and_b32_e32 v43, 15, v8
	v_lshrrev_b32_e32 v40, 8, v8
	v_lshrrev_b32_e32 v41, 16, v8
	v_lshrrev_b32_e32 v42, 24, v8
	v_lshrrev_b32_e32 v44, 8, v9
	v_or_b32_e32 v43, v45, v43
	v_and_b32_e32 v45, 48, v0
	v_lshrrev_b32_e32 v46, 16, v9
	v_lshrrev_b32_e32 v48, 24, v9
	v_lshrrev_b32_e32 v58, 8, v10
	v_sub_nc_u16 v49, v43, 32
	v_lshrrev_b16 v43, 4, v4
	v_lshrrev_b32_e32 v60, 16, v10
	v_lshrrev_b32_e32 v62, 24, v10
	v_lshrrev_b32_e32 v67, 8, v11
	v_lshrrev_b32_e32 v70, 16, v11
	v_and_b32_e32 v43, 15, v43
	v_lshrrev_b32_e32 v84, 24, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v43, v45, v43
	v_lshrrev_b16 v45, 2, v0
	v_sub_nc_u16 v43, v43, 32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_and_b32_e32 v45, 48, v45
	scratch_store_b32 off, v43, off offset:40 ; 4-byte Folded Spill
	v_lshrrev_b16 v43, 4, v8
	v_and_b32_e32 v43, 15, v43
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v43, v45, v43
	v_lshlrev_b16 v45, 4, v12
	v_sub_nc_u16 v43, v43, 32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_and_b32_e32 v45, 48, v45
	scratch_store_b32 off, v43, off offset:12 ; 4-byte Folded Spill
	v_and_b32_e32 v43, 15, v29
	v_lshrrev_b16 v29, 4, v29
	v_or_b32_e32 v43, v45, v43
	v_lshlrev_b16 v45, 2, v12
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v29, 15, v29
	v_sub_nc_u16 v68, v43, 32
	v_and_b32_e32 v43, 15, v40
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v45, 48, v45
	v_or_b32_e32 v43, v45, v43
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v52, v43, 32
	v_and_b32_e32 v43, 48, v12
	v_lshrrev_b16 v12, 2, v12
	v_or_b32_e32 v29, v43, v29
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v12, 48, v12
	v_sub_nc_u16 v29, v29, 32
	scratch_store_b32 off, v29, off offset:48 ; 4-byte Folded Spill
	v_lshrrev_b16 v29, 4, v40
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v29, 15, v29
	v_or_b32_e32 v12, v12, v29
	v_lshlrev_b16 v29, 4, v13
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v12, v12, 32
	v_and_b32_e32 v29, 48, v29
	scratch_store_b32 off, v12, off offset:16 ; 4-byte Folded Spill
	v_and_b32_e32 v12, 15, v30
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b32_e32 v12, v29, v12
	v_lshlrev_b16 v29, 2, v13
	v_and_b32_e32 v13, 48, v13
	v_sub_nc_u16 v71, v12, 32
	v_and_b32_e32 v12, 15, v41
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v29, 48, v29
	v_or_b32_e32 v12, v29, v12
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v55, v12, 32
	v_lshrrev_b32_e32 v12, 20, v4
	v_lshrrev_b32_e32 v4, 28, v4
	v_and_b32_e32 v12, 15, v12
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b32_e32 v12, v13, v12
	v_lshrrev_b32_e32 v13, 18, v0
	v_lshrrev_b32_e32 v0, 26, v0
	v_sub_nc_u16 v12, v12, 32
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v13, 48, v13
	v_and_b32_e32 v0, 48, v0
	scratch_store_b32 off, v12, off offset:56 ; 4-byte Folded Spill
	v_lshrrev_b32_e32 v12, 20, v8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v12, 15, v12
	v_or_b32_e32 v12, v13, v12
	v_lshlrev_b16 v13, 4, v18
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v12, v12, 32
	v_and_b32_e32 v13, 48, v13
	scratch_store_b32 off, v12, off offset:20 ; 4-byte Folded Spill
	v_and_b32_e32 v12, 15, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v12, v13, v12
	v_lshlrev_b16 v13, 2, v18
	v_sub_nc_u16 v73, v12, 32
	v_and_b32_e32 v12, 15, v42
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v13, 48, v13
	v_or_b32_e32 v12, v13, v12
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v57, v12, 32
	v_and_b32_e32 v12, 48, v18
	v_or_b32_e32 v4, v12, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v41, v4, 32
	v_lshrrev_b32_e32 v4, 28, v8
	v_bfe_i32 v41, v41, 0, 16
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16 v4, 4, v1
	v_sub_nc_u16 v0, v0, 32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	scratch_store_b32 off, v0, off offset:24 ; 4-byte Folded Spill
	v_and_b32_e32 v0, 15, v5
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v75, v0, 32
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v1
	v_sub_nc_u16 v59, v0, 32
	v_lshrrev_b16 v0, 4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b16 v4, 2, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v43, v0, 32
	v_lshrrev_b16 v0, 4, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v19
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0, v0, 32
	v_and_b32_e32 v4, 48, v4
	scratch_store_b32 off, v0, off offset:28 ; 4-byte Folded Spill
	v_and_b32_e32 v0, 15, v32
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v19
	v_sub_nc_u16 v77, v0, 32
	v_and_b32_e32 v0, 15, v44
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v19
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v61, v0, 32
	v_lshrrev_b16 v0, 4, v32
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b16 v4, 2, v19
	v_sub_nc_u16 v45, v0, 32
	v_lshrrev_b16 v0, 4, v44
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v4, 48, v4
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v20
	v_sub_nc_u16 v0, v0, 32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	scratch_store_b32 off, v0, off offset:32 ; 4-byte Folded Spill
	v_and_b32_e32 v0, 15, v33
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v20
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v79, v0, 32
	v_and_b32_e32 v0, 15, v46
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v20
	v_sub_nc_u16 v64, v0, 32
	v_lshrrev_b32_e32 v0, 20, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b32_e32 v4, 18, v1
	v_lshrrev_b32_e32 v1, 26, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v47, v0, 32
	v_lshrrev_b32_e32 v0, 20, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v21
	v_sub_nc_u16 v0, v0, 32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	scratch_store_b32 off, v0, off offset:36 ; 4-byte Folded Spill
	v_and_b32_e32 v0, 15, v34
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v21
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v81, v0, 32
	v_and_b32_e32 v0, 15, v48
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v21
	v_sub_nc_u16 v66, v0, 32
	v_lshrrev_b32_e32 v0, 28, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v0, v4, v0
	v_sub_nc_u16 v50, v0, 32
	v_lshrrev_b32_e32 v0, 28, v9
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v2
	v_sub_nc_u16 v0, v0, 32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	scratch_store_b32 off, v0, off offset:44 ; 4-byte Folded Spill
	v_and_b32_e32 v0, 15, v6
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v83, v0, 32
	v_and_b32_e32 v0, 15, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v2
	v_sub_nc_u16 v69, v0, 32
	v_lshrrev_b16 v0, 4, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v53, v0, 32
	v_lshrrev_b16 v0, 4, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v22
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0, v0, 32
	v_and_b32_e32 v1, 48, v1
	scratch_store_b32 off, v0, off offset:52 ; 4-byte Folded Spill
	v_and_b32_e32 v0, 15, v35
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v22
	v_sub_nc_u16 v85, v0, 32
	v_and_b32_e32 v0, 15, v58
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v22
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v72, v0, 32
	v_lshrrev_b16 v0, 4, v35
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v22
	v_sub_nc_u16 v56, v0, 32
	v_lshrrev_b16 v0, 4, v58
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v23
	v_sub_nc_u16 v40, v0, 32
	v_and_b32_e32 v0, 15, v36
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v1, 48, v1
	v_bfe_i32 v40, v40, 0, 16
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v23
	v_sub_nc_u16 v86, v0, 32
	v_and_b32_e32 v0, 15, v60
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v23
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v74, v0, 32
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v2
	v_sub_nc_u16 v58, v0, 32
	v_lshrrev_b32_e32 v0, 20, v10
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v24
	v_sub_nc_u16 v42, v0, 32
	v_and_b32_e32 v0, 15, v37
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v87, v0, 32
	v_and_b32_e32 v0, 15, v62
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v24
	v_sub_nc_u16 v76, v0, 32
	v_lshrrev_b32_e32 v0, 28, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	v_sub_nc_u16 v60, v0, 32
	v_lshrrev_b32_e32 v0, 28, v10
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v44, v0, 32
	v_and_b32_e32 v0, 15, v7
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v3
	v_sub_nc_u16 v88, v0, 32
	v_and_b32_e32 v0, 15, v11
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v78, v0, 32
	v_lshrrev_b16 v0, 4, v7
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v3
	v_sub_nc_u16 v62, v0, 32
	v_lshrrev_b16 v0, 4, v11
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v25
	v_sub_nc_u16 v46, v0, 32
	v_and_b32_e32 v0, 15, v38
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v89, v0, 32
	v_and_b32_e32 v0, 15, v67
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v25
	v_sub_nc_u16 v80, v0, 32
	v_lshrrev_b16 v0, 4, v38
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v65, v0, 32
	v_lshrrev_b16 v0, 4, v67
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v26
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v48, v0, 32
	v_and_b32_e32 v0, 15, v51
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v26
	v_sub_nc_u16 v90, v0, 32
	v_and_b32_e32 v0, 15, v70
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v26
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v82, v0, 32
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v3
	v_sub_nc_u16 v67, v0, 32
	v_lshrrev_b32_e32 v0, 20, v11
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v28
	v_sub_nc_u16 v51, v0, 32
	v_and_b32_e32 v0, 15, v54
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v91, v0, 32
	v_and_b32_e32 v0, 15, v84
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v28
	v_sub_nc_u16 v84, v0, 32
	v_lshrrev_b32_e32 v0, 28, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	v_sub_nc_u16 v70, v0, 32
	v_lshrrev_b32_e32 v0, 28, v11
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	global_load_b128 v[8:11], v[16:17], off offset:16
	v_or_b32_e32 v0, v1, v0
	v_sub_nc_u16 v54, v0, 32
	global_load_b128 v[0:3], v[16:17], off offset:144
	s_wait_loadcnt 0x1
	v_and_b32_e32 v4, 15, v8
	v_lshrrev_b32_e32 v29, 8, v8
	v_lshrrev_b32_e32 v30, 16, v8
	v_lshrrev_b32_e32 v22, 8, v9
	v_lshrrev_b32_e32 v13, 16, v9
	v_lshrrev_b32_e32 v21, 24, v9
	v_lshrrev_b32_e32 v25, 8, v10
	v_lshrrev_b32_e32 v20, 16, v10
	v_lshrrev_b32_e32 v18, 24, v10
	v_lshrrev_b32_e32 v107, 8, v11
	s_wait_loadcnt 0x0
	v_lshlrev_b16 v5, 4, v0
	v_lshlrev_b16 v35, 2, v0
	v_lshrrev_b32_e32 v103, 8, v0
	v_lshrrev_b32_e32 v102, 16, v0
	v_lshrrev_b32_e32 v101, 24, v0
	v_and_b32_e32 v5, 48, v5
	v_and_b32_e32 v35, 48, v35
	v_lshrrev_b32_e32 v100, 8, v1
	v_lshrrev_b32_e32 v99, 16, v1
	v_lshrrev_b32_e32 v98, 24, v1
	v_or_b32_e32 v4, v5, v4
	v_lshrrev_b32_e32 v97, 8, v2
	v_lshrrev_b32_e32 v96, 16, v2
	v_lshrrev_b32_e32 v95, 24, v2
	v_lshrrev_b32_e32 v94, 8, v3
	v_sub_nc_u16 v131, v4, 32
	global_load_b128 v[4:7], v[16:17], off offset:48
	v_lshrrev_b32_e32 v93, 16, v3
	v_lshrrev_b32_e32 v106, 16, v11
	v_lshrrev_b32_e32 v92, 24, v3
	v_lshrrev_b32_e32 v104, 24, v11
	v_lshrrev_b32_e32 v28, 24, v8
	s_delay_alu instid0(VALU_DEP_1)
	v_and_b32_e32 v28, 15, v28
	s_wait_loadcnt 0x0
	v_and_b32_e32 v34, 15, v4
	v_lshrrev_b32_e32 v31, 8, v4
	v_lshrrev_b32_e32 v32, 16, v4
	v_lshrrev_b32_e32 v33, 24, v4
	v_lshrrev_b32_e32 v26, 8, v5
	v_or_b32_e32 v34, v35, v34
	v_and_b32_e32 v35, 48, v0
	v_lshrrev_b32_e32 v23, 16, v5
	v_lshrrev_b32_e32 v12, 24, v5
	v_lshrrev_b32_e32 v110, 8, v6
	v_sub_nc_u16 v129, v34, 32
	v_lshrrev_b16 v34, 4, v8
	v_lshrrev_b32_e32 v109, 16, v6
	v_lshrrev_b32_e32 v19, 24, v6
	v_lshrrev_b32_e32 v24, 8, v7
	v_lshrrev_b32_e32 v108, 16, v7
	v_and_b32_e32 v34, 15, v34
	v_lshrrev_b32_e32 v105, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v34, v35, v34
	v_lshrrev_b16 v35, 2, v0
	v_sub_nc_u16 v133, v34, 32
	v_lshrrev_b16 v34, 4, v4
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v35, 48, v35
	v_and_b32_e32 v34, 15, v34
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v34, v35, v34
	v_lshlrev_b16 v35, 4, v103
	v_sub_nc_u16 v130, v34, 32
	v_and_b32_e32 v34, 15, v29
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v35, 48, v35
	v_lshrrev_b16 v29, 4, v29
	v_or_b32_e32 v34, v35, v34
	v_lshlrev_b16 v35, 2, v103
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v29, 15, v29
	v_sub_nc_u16 v144, v34, 32
	v_and_b32_e32 v34, 15, v31
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v35, 48, v35
	v_or_b32_e32 v34, v35, v34
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v137, v34, 32
	v_and_b32_e32 v34, 48, v103
	v_or_b32_e32 v29, v34, v29
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v134, v29, 32
	v_lshrrev_b16 v29, 4, v31
	v_lshrrev_b16 v31, 2, v103
	v_and_b32_e32 v29, 15, v29
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v31, 48, v31
	v_or_b32_e32 v29, v31, v29
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v132, v29, 32
	v_and_b32_e32 v29, 15, v30
	v_lshlrev_b16 v30, 4, v102
	v_and_b32_e32 v30, 48, v30
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v29, v30, v29
	v_lshlrev_b16 v30, 2, v102
	v_sub_nc_u16 v145, v29, 32
	v_and_b32_e32 v29, 15, v32
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v30, 48, v30
	v_or_b32_e32 v29, v30, v29
	v_and_b32_e32 v30, 48, v102
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v139, v29, 32
	v_lshrrev_b32_e32 v29, 20, v8
	v_lshrrev_b32_e32 v8, 28, v8
	v_and_b32_e32 v29, 15, v29
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b32_e32 v29, v30, v29
	v_lshrrev_b32_e32 v30, 18, v0
	v_lshrrev_b32_e32 v0, 26, v0
	v_sub_nc_u16 v140, v29, 32
	v_lshrrev_b32_e32 v29, 20, v4
	v_lshrrev_b32_e32 v4, 28, v4
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_b32_e32 v0, 48, v0
	v_and_b32_e32 v30, 48, v30
	v_and_b32_e32 v29, 15, v29
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16 v4, 4, v1
	v_or_b32_e32 v29, v30, v29
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v136, v0, 32
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v135, v29, 32
	v_lshlrev_b16 v29, 4, v101
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v29, 48, v29
	v_sub_nc_u16 v161, v0, 32
	v_and_b32_e32 v0, 15, v5
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v28, v29, v28
	v_lshlrev_b16 v29, 2, v101
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v1
	v_sub_nc_u16 v151, v28, 32
	v_and_b32_e32 v28, 15, v33
	v_and_b32_e32 v29, 48, v29
	v_sub_nc_u16 v150, v0, 32
	v_lshrrev_b16 v0, 4, v9
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_or_b32_e32 v28, v29, v28
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v146, v28, 32
	v_and_b32_e32 v28, 48, v101
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b16 v4, 2, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_or_b32_e32 v8, v28, v8
	v_sub_nc_u16 v147, v0, 32
	v_lshrrev_b16 v0, 4, v5
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v4, 48, v4
	v_sub_nc_u16 v143, v8, 32
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v100
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v141, v0, 32
	v_and_b32_e32 v0, 15, v22
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v100
	v_sub_nc_u16 v166, v0, 32
	v_and_b32_e32 v0, 15, v26
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v100
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v153, v0, 32
	v_lshrrev_b16 v0, 4, v22
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b16 v4, 2, v100
	v_sub_nc_u16 v148, v0, 32
	v_lshrrev_b16 v0, 4, v26
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v4, 48, v4
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v99
	v_sub_nc_u16 v142, v0, 32
	v_and_b32_e32 v0, 15, v13
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v99
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v167, v0, 32
	v_and_b32_e32 v0, 15, v23
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v99
	v_sub_nc_u16 v154, v0, 32
	v_lshrrev_b32_e32 v0, 20, v9
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b32_e32 v4, 18, v1
	v_lshrrev_b32_e32 v1, 26, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v155, v0, 32
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v98
	v_sub_nc_u16 v149, v0, 32
	v_and_b32_e32 v0, 15, v21
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v98
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v173, v0, 32
	v_and_b32_e32 v0, 15, v12
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v98
	v_sub_nc_u16 v168, v0, 32
	v_lshrrev_b32_e32 v0, 28, v9
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v0, v4, v0
	v_sub_nc_u16 v165, v0, 32
	v_lshrrev_b32_e32 v0, 28, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v2
	v_sub_nc_u16 v152, v0, 32
	v_and_b32_e32 v0, 15, v10
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v179, v0, 32
	v_and_b32_e32 v0, 15, v6
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v2
	v_sub_nc_u16 v172, v0, 32
	v_lshrrev_b16 v0, 4, v10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v169, v0, 32
	v_lshrrev_b16 v0, 4, v6
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v97
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v159, v0, 32
	v_and_b32_e32 v0, 15, v25
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v97
	v_sub_nc_u16 v182, v0, 32
	v_and_b32_e32 v0, 15, v110
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v97
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v175, v0, 32
	v_lshrrev_b16 v0, 4, v25
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v97
	v_sub_nc_u16 v170, v0, 32
	v_lshrrev_b16 v0, 4, v110
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v96
	v_sub_nc_u16 v162, v0, 32
	v_and_b32_e32 v0, 15, v20
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v96
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v183, v0, 32
	v_and_b32_e32 v0, 15, v109
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v96
	v_sub_nc_u16 v176, v0, 32
	v_lshrrev_b32_e32 v0, 20, v10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v177, v0, 32
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v95
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v171, v0, 32
	v_and_b32_e32 v0, 15, v18
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v95
	v_sub_nc_u16 v196, v0, 32
	v_and_b32_e32 v0, 15, v19
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v95
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v185, v0, 32
	v_lshrrev_b32_e32 v0, 28, v10
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v181, v0, 32
	v_lshrrev_b32_e32 v0, 28, v6
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v3
	v_sub_nc_u16 v174, v0, 32
	v_and_b32_e32 v0, 15, v11
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v204, v0, 32
	v_and_b32_e32 v0, 15, v7
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v3
	v_sub_nc_u16 v194, v0, 32
	v_lshrrev_b16 v0, 4, v11
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v186, v0, 32
	v_lshrrev_b16 v0, 4, v7
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v94
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v178, v0, 32
	v_and_b32_e32 v0, 15, v107
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v94
	v_sub_nc_u16 v209, v0, 32
	v_and_b32_e32 v0, 15, v24
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v94
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v199, v0, 32
	v_lshrrev_b16 v0, 4, v107
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v94
	v_sub_nc_u16 v188, v0, 32
	v_lshrrev_b16 v0, 4, v24
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v93
	v_sub_nc_u16 v180, v0, 32
	v_and_b32_e32 v0, 15, v106
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v93
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v211, v0, 32
	v_and_b32_e32 v0, 15, v108
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v93
	v_sub_nc_u16 v201, v0, 32
	v_lshrrev_b32_e32 v0, 20, v11
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v202, v0, 32
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v92
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v191, v0, 32
	v_and_b32_e32 v0, 15, v104
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v92
	v_sub_nc_u16 v223, v0, 32
	v_and_b32_e32 v0, 15, v105
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v92
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v213, v0, 32
	v_lshrrev_b32_e32 v0, 28, v11
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v208, v0, 32
	v_lshrrev_b32_e32 v0, 28, v7
	v_and_b32_e32 v1, 48, v1
	global_load_b128 v[4:7], v[16:17], off offset:64
	v_or_b32_e32 v0, v1, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_sub_nc_u16 v216, v0, 32
	global_load_b128 v[0:3], v[16:17], off offset:160
	s_wait_loadcnt 0x1
	v_and_b32_e32 v8, 15, v4
	v_lshrrev_b32_e32 v29, 8, v4
	v_lshrrev_b32_e32 v30, 16, v4
	v_lshrrev_b32_e32 v31, 24, v4
	v_lshrrev_b32_e32 v32, 8, v5
	v_lshrrev_b32_e32 v33, 16, v5
	v_lshrrev_b32_e32 v34, 24, v5
	v_lshrrev_b32_e32 v35, 8, v6
	v_lshrrev_b32_e32 v36, 16, v6
	v_lshrrev_b32_e32 v37, 24, v6
	s_wait_loadcnt 0x0
	v_lshlrev_b16 v9, 4, v0
	v_lshlrev_b16 v95, 2, v0
	v_lshrrev_b32_e32 v12, 8, v0
	v_lshrrev_b32_e32 v13, 16, v0
	v_lshrrev_b32_e32 v18, 24, v0
	v_and_b32_e32 v9, 48, v9
	v_and_b32_e32 v95, 48, v95
	v_lshlrev_b16 v97, 4, v12
	v_lshrrev_b32_e32 v19, 8, v1
	v_lshrrev_b32_e32 v20, 16, v1
	v_or_b32_e32 v8, v9, v8
	v_lshrrev_b32_e32 v21, 24, v1
	v_and_b32_e32 v97, 48, v97
	v_lshrrev_b32_e32 v22, 8, v2
	v_lshrrev_b32_e32 v23, 16, v2
	v_sub_nc_u16 v221, v8, 32
	global_load_b128 v[8:11], v[16:17], off offset:96
	v_lshrrev_b32_e32 v24, 24, v2
	v_lshrrev_b32_e32 v25, 8, v3
	v_lshrrev_b32_e32 v38, 8, v7
	v_lshrrev_b32_e32 v26, 16, v3
	v_lshrrev_b32_e32 v106, 16, v7
	v_lshrrev_b32_e32 v28, 24, v3
	v_lshrrev_b32_e32 v107, 24, v7
	s_wait_loadcnt 0x0
	v_and_b32_e32 v93, 15, v8
	v_lshrrev_b32_e32 v92, 8, v8
	v_lshrrev_b32_e32 v94, 16, v8
	v_lshrrev_b32_e32 v96, 24, v8
	v_lshrrev_b32_e32 v98, 8, v9
	v_or_b32_e32 v93, v95, v93
	v_and_b32_e32 v95, 48, v0
	v_lshrrev_b32_e32 v100, 16, v9
	v_lshrrev_b32_e32 v102, 24, v9
	v_lshrrev_b32_e32 v104, 8, v10
	v_sub_nc_u16 v214, v93, 32
	v_lshrrev_b16 v93, 4, v4
	v_lshrrev_b32_e32 v105, 16, v10
	v_lshrrev_b32_e32 v108, 24, v10
	v_lshrrev_b32_e32 v109, 8, v11
	v_lshrrev_b32_e32 v110, 16, v11
	v_and_b32_e32 v93, 15, v93
	v_lshrrev_b32_e32 v111, 24, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v93, v95, v93
	v_lshrrev_b16 v95, 2, v0
	v_sub_nc_u16 v203, v93, 32
	v_lshrrev_b16 v93, 4, v8
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v95, 48, v95
	v_and_b32_e32 v93, 15, v93
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b32_e32 v93, v95, v93
	v_and_b32_e32 v95, 15, v29
	v_lshrrev_b16 v29, 4, v29
	v_sub_nc_u16 v93, v93, 32
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_or_b32_e32 v95, v97, v95
	v_lshlrev_b16 v97, 2, v12
	v_and_b32_e32 v29, 15, v29
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v225, v95, 32
	v_and_b32_e32 v95, 15, v92
	v_and_b32_e32 v97, 48, v97
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v95, v97, v95
	v_sub_nc_u16 v215, v95, 32
	v_and_b32_e32 v95, 48, v12
	v_lshrrev_b16 v12, 2, v12
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_or_b32_e32 v29, v95, v29
	v_and_b32_e32 v12, 48, v12
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v205, v29, 32
	v_lshrrev_b16 v29, 4, v92
	v_and_b32_e32 v29, 15, v29
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v12, v12, v29
	v_lshlrev_b16 v29, 4, v13
	v_sub_nc_u16 v95, v12, 32
	v_and_b32_e32 v12, 15, v30
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v29, 48, v29
	v_or_b32_e32 v12, v29, v12
	v_lshlrev_b16 v29, 2, v13
	v_and_b32_e32 v13, 48, v13
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v227, v12, 32
	v_and_b32_e32 v12, 15, v94
	v_and_b32_e32 v29, 48, v29
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v12, v29, v12
	v_sub_nc_u16 v217, v12, 32
	v_lshrrev_b32_e32 v12, 20, v4
	v_lshrrev_b32_e32 v4, 28, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v12, 15, v12
	v_or_b32_e32 v12, v13, v12
	v_lshrrev_b32_e32 v13, 18, v0
	v_lshrrev_b32_e32 v0, 26, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v206, v12, 32
	v_lshrrev_b32_e32 v12, 20, v8
	v_and_b32_e32 v13, 48, v13
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v0, 48, v0
	v_and_b32_e32 v12, 15, v12
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v12, v13, v12
	v_lshlrev_b16 v13, 4, v18
	v_sub_nc_u16 v97, v12, 32
	v_and_b32_e32 v12, 15, v31
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v13, 48, v13
	v_or_b32_e32 v12, v13, v12
	v_lshlrev_b16 v13, 2, v18
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v229, v12, 32
	v_and_b32_e32 v12, 15, v96
	v_and_b32_e32 v13, 48, v13
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v12, v13, v12
	v_sub_nc_u16 v218, v12, 32
	v_and_b32_e32 v12, 48, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v4, v12, v4
	v_sub_nc_u16 v207, v4, 32
	v_lshrrev_b32_e32 v4, 28, v8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16 v4, 4, v1
	v_sub_nc_u16 v99, v0, 32
	v_and_b32_e32 v0, 15, v5
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v231, v0, 32
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v1
	v_sub_nc_u16 v219, v0, 32
	v_lshrrev_b16 v0, 4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b16 v4, 2, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v210, v0, 32
	v_lshrrev_b16 v0, 4, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v19
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v101, v0, 32
	v_and_b32_e32 v0, 15, v32
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v19
	v_sub_nc_u16 v233, v0, 32
	v_and_b32_e32 v0, 15, v98
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v19
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v220, v0, 32
	v_lshrrev_b16 v0, 4, v32
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b16 v4, 2, v19
	v_sub_nc_u16 v212, v0, 32
	v_lshrrev_b16 v0, 4, v98
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v4, 48, v4
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v20
	v_sub_nc_u16 v103, v0, 32
	v_and_b32_e32 v0, 15, v33
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v20
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v235, v0, 32
	v_and_b32_e32 v0, 15, v100
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v20
	v_sub_nc_u16 v222, v0, 32
	v_lshrrev_b32_e32 v0, 20, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b32_e32 v4, 18, v1
	v_lshrrev_b32_e32 v1, 26, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v114, v0, 32
	v_lshrrev_b32_e32 v0, 20, v9
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 4, v21
	v_sub_nc_u16 v92, v0, 32
	v_and_b32_e32 v0, 15, v34
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v21
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v237, v0, 32
	v_and_b32_e32 v0, 15, v102
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_and_b32_e32 v4, 48, v21
	v_sub_nc_u16 v224, v0, 32
	v_lshrrev_b32_e32 v0, 28, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v0, v4, v0
	v_sub_nc_u16 v116, v0, 32
	v_lshrrev_b32_e32 v0, 28, v9
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v2
	v_sub_nc_u16 v94, v0, 32
	v_and_b32_e32 v0, 15, v6
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v239, v0, 32
	v_and_b32_e32 v0, 15, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v2
	v_sub_nc_u16 v226, v0, 32
	v_lshrrev_b16 v0, 4, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v118, v0, 32
	v_lshrrev_b16 v0, 4, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v22
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v96, v0, 32
	v_and_b32_e32 v0, 15, v35
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v22
	v_sub_nc_u16 v241, v0, 32
	v_and_b32_e32 v0, 15, v104
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v22
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v228, v0, 32
	v_lshrrev_b16 v0, 4, v35
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v22
	v_sub_nc_u16 v119, v0, 32
	v_lshrrev_b16 v0, 4, v104
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v23
	v_sub_nc_u16 v98, v0, 32
	v_and_b32_e32 v0, 15, v36
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v23
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v242, v0, 32
	v_and_b32_e32 v0, 15, v105
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v23
	v_sub_nc_u16 v230, v0, 32
	v_lshrrev_b32_e32 v0, 20, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v121, v0, 32
	v_lshrrev_b32_e32 v0, 20, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v100, v0, 32
	v_and_b32_e32 v0, 15, v37
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v24
	v_sub_nc_u16 v243, v0, 32
	v_and_b32_e32 v0, 15, v108
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v232, v0, 32
	v_lshrrev_b32_e32 v0, 28, v6
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v123, v0, 32
	v_lshrrev_b32_e32 v0, 28, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v3
	v_sub_nc_u16 v102, v0, 32
	v_and_b32_e32 v0, 15, v7
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v244, v0, 32
	v_and_b32_e32 v0, 15, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v3
	v_sub_nc_u16 v234, v0, 32
	v_lshrrev_b16 v0, 4, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v125, v0, 32
	v_lshrrev_b16 v0, 4, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v104, v0, 32
	v_and_b32_e32 v0, 15, v38
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v25
	v_sub_nc_u16 v245, v0, 32
	v_and_b32_e32 v0, 15, v109
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v236, v0, 32
	v_lshrrev_b16 v0, 4, v38
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v25
	v_sub_nc_u16 v126, v0, 32
	v_lshrrev_b16 v0, 4, v109
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v26
	v_sub_nc_u16 v105, v0, 32
	v_and_b32_e32 v0, 15, v106
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v26
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v246, v0, 32
	v_and_b32_e32 v0, 15, v110
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v26
	v_sub_nc_u16 v238, v0, 32
	v_lshrrev_b32_e32 v0, 20, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v127, v0, 32
	v_lshrrev_b32_e32 v0, 20, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v106, v0, 32
	v_and_b32_e32 v0, 15, v107
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v28
	v_sub_nc_u16 v247, v0, 32
	v_and_b32_e32 v0, 15, v111
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v240, v0, 32
	v_lshrrev_b32_e32 v0, 28, v7
	global_load_b128 v[4:7], v[16:17], off offset:80
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	v_sub_nc_u16 v128, v0, 32
	v_lshrrev_b32_e32 v0, 28, v11
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_sub_nc_u16 v108, v0, 32
	global_load_b128 v[0:3], v[16:17], off offset:176
	s_wait_loadcnt 0x1
	v_and_b32_e32 v8, 15, v4
	v_lshrrev_b32_e32 v18, 8, v4
	v_lshrrev_b32_e32 v19, 16, v4
	v_lshrrev_b32_e32 v20, 24, v4
	v_lshrrev_b32_e32 v28, 8, v5
	v_lshrrev_b32_e32 v31, 16, v5
	v_lshrrev_b32_e32 v21, 24, v5
	v_lshrrev_b32_e32 v29, 8, v6
	v_lshrrev_b32_e32 v12, 16, v6
	v_lshrrev_b32_e32 v26, 24, v6
	v_lshrrev_b32_e32 v197, 8, v7
	v_lshrrev_b32_e32 v13, 16, v7
	v_lshrrev_b32_e32 v23, 24, v7
	s_wait_loadcnt 0x0
	v_lshlrev_b16 v9, 4, v0
	v_lshlrev_b16 v138, 2, v0
	v_lshrrev_b32_e32 v24, 8, v0
	v_lshrrev_b32_e32 v109, 16, v0
	v_lshrrev_b32_e32 v110, 24, v0
	v_and_b32_e32 v9, 48, v9
	v_and_b32_e32 v138, 48, v138
	v_lshlrev_b16 v156, 4, v24
	v_lshrrev_b32_e32 v111, 8, v1
	v_lshrrev_b32_e32 v112, 16, v1
	v_or_b32_e32 v8, v9, v8
	v_lshrrev_b32_e32 v113, 24, v1
	v_and_b32_e32 v156, 48, v156
	v_lshrrev_b32_e32 v115, 8, v2
	v_lshrrev_b32_e32 v117, 16, v2
	v_sub_nc_u16 v251, v8, 32
	global_load_b128 v[8:11], v[16:17], off offset:112
	v_lshrrev_b32_e32 v120, 24, v2
	v_lshrrev_b32_e32 v122, 8, v3
	v_lshrrev_b32_e32 v124, 16, v3
	v_lshrrev_b32_e32 v200, 24, v3
	s_wait_loadcnt 0x0
	v_and_b32_e32 v107, 15, v8
	v_lshrrev_b32_e32 v25, 8, v8
	v_lshrrev_b32_e32 v33, 16, v8
	v_lshrrev_b32_e32 v36, 24, v8
	v_lshrrev_b32_e32 v37, 8, v9
	v_or_b32_e32 v107, v138, v107
	v_and_b32_e32 v138, 48, v0
	v_lshrrev_b32_e32 v38, 16, v9
	v_lshrrev_b32_e32 v22, 24, v9
	v_lshrrev_b32_e32 v34, 8, v10
	v_sub_nc_u16 v248, v107, 32
	v_lshrrev_b16 v107, 4, v4
	v_lshrrev_b32_e32 v35, 16, v10
	v_lshrrev_b32_e32 v193, 24, v10
	v_lshrrev_b32_e32 v32, 8, v11
	v_lshrrev_b32_e32 v198, 16, v11
	v_and_b32_e32 v107, 15, v107
	v_lshrrev_b32_e32 v30, 24, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v107, v138, v107
	v_lshrrev_b16 v138, 2, v0
	v_sub_nc_u16 v158, v107, 32
	v_lshrrev_b16 v107, 4, v8
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v138, 48, v138
	v_and_b32_e32 v107, 15, v107
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v107, v138, v107
	v_sub_nc_u16 v138, v107, 32
	v_and_b32_e32 v107, 15, v18
	v_lshrrev_b16 v18, 4, v18
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_or_b32_e32 v107, v156, v107
	v_lshlrev_b16 v156, 2, v24
	v_and_b32_e32 v18, 15, v18
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v255, v107, 32
	v_and_b32_e32 v107, 15, v25
	v_and_b32_e32 v156, 48, v156
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v107, v156, v107
	v_sub_nc_u16 v249, v107, 32
	v_and_b32_e32 v107, 48, v24
	v_lshrrev_b16 v24, 2, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_or_b32_e32 v18, v107, v18
	v_and_b32_e32 v24, 48, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v156, v18, 32
	v_lshrrev_b16 v18, 4, v25
	v_and_b32_e32 v18, 15, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v18, v24, v18
	v_sub_nc_u16 v107, v18, 32
	v_and_b32_e32 v18, 15, v19
	v_lshlrev_b16 v19, 4, v109
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v19, 48, v19
	v_or_b32_e32 v18, v19, v18
	v_lshlrev_b16 v19, 2, v109
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v24, v18, 32
	v_and_b32_e32 v18, 15, v33
	v_and_b32_e32 v19, 48, v19
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_bfe_i32 v24, v24, 0, 16
	v_or_b32_e32 v18, v19, v18
	v_and_b32_e32 v19, 48, v109
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v250, v18, 32
	v_lshrrev_b32_e32 v18, 20, v4
	v_lshrrev_b32_e32 v4, 28, v4
	v_and_b32_e32 v18, 15, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b32_e32 v18, v19, v18
	v_lshrrev_b32_e32 v19, 18, v0
	v_lshrrev_b32_e32 v0, 26, v0
	v_sub_nc_u16 v157, v18, 32
	v_lshrrev_b32_e32 v18, 20, v8
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v19, 48, v19
	v_and_b32_e32 v0, 48, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v18, 15, v18
	v_or_b32_e32 v18, v19, v18
	v_lshlrev_b16 v19, 4, v110
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v109, v18, 32
	v_and_b32_e32 v18, 15, v20
	v_and_b32_e32 v19, 48, v19
	v_lshlrev_b16 v20, 2, v111
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_or_b32_e32 v18, v19, v18
	v_lshlrev_b16 v19, 2, v110
	v_and_b32_e32 v20, 48, v20
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v25, v18, 32
	v_and_b32_e32 v18, 15, v36
	v_and_b32_e32 v19, 48, v19
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_bfe_i32 v25, v25, 0, 16
	v_or_b32_e32 v18, v19, v18
	v_and_b32_e32 v19, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v252, v18, 32
	v_and_b32_e32 v18, 48, v110
	v_or_b32_e32 v4, v18, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v160, v4, 32
	v_lshrrev_b32_e32 v4, 28, v8
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16 v4, 4, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v8, v0, 32
	v_and_b32_e32 v0, 15, v5
	v_and_b32_e32 v4, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16 v4, 2, v1
	v_sub_nc_u16 v18, v0, 32
	v_and_b32_e32 v0, 15, v9
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v4, 48, v4
	v_bfe_i32 v18, v18, 0, 16
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v0, v4, v0
	v_sub_nc_u16 v4, v0, 32
	v_lshrrev_b16 v0, 4, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_bfe_i32 v4, v4, 0, 16
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v19, v0
	v_lshrrev_b16 v19, 2, v1
	v_sub_nc_u16 v163, v0, 32
	v_lshrrev_b16 v0, 4, v9
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v19, 48, v19
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v19, v0
	v_lshlrev_b16 v19, 4, v111
	v_sub_nc_u16 v110, v0, 32
	v_and_b32_e32 v0, 15, v28
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v19, 48, v19
	v_or_b32_e32 v0, v19, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v19, v0, 32
	v_and_b32_e32 v0, 15, v37
	v_bfe_i32 v19, v19, 0, 16
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v20, v0
	v_and_b32_e32 v20, 48, v111
	v_sub_nc_u16 v253, v0, 32
	v_lshrrev_b16 v0, 4, v28
	v_lshlrev_b16 v28, 2, v112
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v28, 48, v28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v20, v0
	v_lshrrev_b16 v20, 2, v111
	v_sub_nc_u16 v164, v0, 32
	v_lshrrev_b16 v0, 4, v37
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v20, 48, v20
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v20, v0
	v_lshlrev_b16 v20, 4, v112
	v_sub_nc_u16 v111, v0, 32
	v_and_b32_e32 v0, 15, v31
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v0, v20, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v20, v0, 32
	v_and_b32_e32 v0, 15, v38
	v_or_b32_e32 v0, v28, v0
	v_and_b32_e32 v28, 48, v112
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v254, v0, 32
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b32_e32 v0, v28, v0
	v_lshrrev_b32_e32 v28, 18, v1
	v_lshrrev_b32_e32 v1, 26, v1
	v_sub_nc_u16 v184, v0, 32
	v_lshrrev_b32_e32 v0, 20, v9
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v28, 48, v28
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v28, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v112, v0, 32
	v_and_b32_e32 v0, 15, v21
	v_lshlrev_b16 v21, 4, v113
	v_and_b32_e32 v21, 48, v21
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v21, v0
	v_lshlrev_b16 v21, 2, v113
	v_sub_nc_u16 v28, v0, 32
	v_and_b32_e32 v0, 15, v22
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v21, 48, v21
	v_or_b32_e32 v0, v21, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v21, v0, 32
	v_lshrrev_b32_e32 v0, 28, v5
	v_and_b32_e32 v5, 48, v113
	v_or_b32_e32 v0, v5, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v187, v0, 32
	v_lshrrev_b32_e32 v0, 28, v9
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v9, v0, 32
	v_and_b32_e32 v0, 15, v6
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v2
	v_sub_nc_u16 v31, v0, 32
	v_and_b32_e32 v0, 15, v10
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v5, v0, 32
	v_lshrrev_b16 v0, 4, v6
	v_bfe_i32 v5, v5, 0, 16
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v189, v0, 32
	v_lshrrev_b16 v0, 4, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v115
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v113, v0, 32
	v_and_b32_e32 v0, 15, v29
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v115
	v_sub_nc_u16 v33, v0, 32
	v_and_b32_e32 v0, 15, v34
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v115
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v22, v0, 32
	v_lshrrev_b16 v0, 4, v29
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v115
	v_sub_nc_u16 v190, v0, 32
	v_lshrrev_b16 v0, 4, v34
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v117
	v_sub_nc_u16 v115, v0, 32
	v_and_b32_e32 v0, 15, v12
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v117
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v34, v0, 32
	v_and_b32_e32 v0, 15, v35
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v117
	v_sub_nc_u16 v12, v0, 32
	v_lshrrev_b32_e32 v0, 20, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v192, v0, 32
	v_lshrrev_b32_e32 v0, 20, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v120
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v117, v0, 32
	v_and_b32_e32 v0, 15, v26
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v120
	v_sub_nc_u16 v35, v0, 32
	v_and_b32_e32 v0, 15, v193
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v120
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v26, v0, 32
	v_lshrrev_b32_e32 v0, 28, v6
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v193, v0, 32
	v_lshrrev_b32_e32 v0, 28, v10
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v3
	v_sub_nc_u16 v10, v0, 32
	v_and_b32_e32 v0, 15, v7
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v36, v0, 32
	v_and_b32_e32 v0, 15, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v3
	v_sub_nc_u16 v6, v0, 32
	v_lshrrev_b16 v0, 4, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v195, v0, 32
	v_lshrrev_b16 v0, 4, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v122
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v120, v0, 32
	v_and_b32_e32 v0, 15, v197
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v122
	v_sub_nc_u16 v37, v0, 32
	v_and_b32_e32 v0, 15, v32
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v122
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v29, v0, 32
	v_lshrrev_b16 v0, 4, v197
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b16 v1, 2, v122
	v_sub_nc_u16 v197, v0, 32
	v_lshrrev_b16 v0, 4, v32
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 48, v1
	v_and_b32_e32 v0, 15, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v124
	v_sub_nc_u16 v122, v0, 32
	v_and_b32_e32 v0, 15, v13
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v124
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v32, v0, 32
	v_and_b32_e32 v0, 15, v198
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v124
	v_sub_nc_u16 v13, v0, 32
	v_lshrrev_b32_e32 v0, 20, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 18, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v198, v0, 32
	v_lshrrev_b32_e32 v0, 20, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 15, v0
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 4, v200
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v124, v0, 32
	v_and_b32_e32 v0, 15, v23
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16 v1, 2, v200
	v_sub_nc_u16 v38, v0, 32
	v_and_b32_e32 v0, 15, v30
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_and_b32_e32 v1, 48, v200
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v23, v0, 32
	v_lshrrev_b32_e32 v0, 28, v7
	v_bfe_i32 v7, v63, 0, 16
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v200, v0, 32
	v_lshrrev_b32_e32 v0, 28, v11
	v_and_b32_e32 v1, 48, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b32_e32 v0, v1, v0
	v_sub_nc_u16 v11, v0, 32
	global_load_b128 v[0:3], v[14:15], off
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v0, 0, 8
	v_bfe_i32 v63, v0, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v68, 0, 16
	v_mad_i32_i24 v7, v63, v30, v7
	v_bfe_i32 v30, v71, 0, 16
	v_bfe_i32 v63, v0, 16, 8
	v_ashrrev_i32_e32 v0, 24, v0
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v63, v30
	v_bfe_i32 v63, v73, 0, 16
	v_mul_i32_i24_e32 v0, v0, v63
	v_bfe_i32 v63, v1, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v0, v7, v30, v0
	v_bfe_i32 v7, v75, 0, 16
	v_bfe_i32 v30, v1, 0, 8
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v77, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v63, v30
	v_add3_u32 v0, v0, v7, v30
	v_bfe_i32 v7, v79, 0, 16
	v_bfe_i32 v30, v1, 16, 8
	v_ashrrev_i32_e32 v1, 24, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v81, 0, 16
	v_mul_i32_i24_e32 v1, v1, v30
	v_bfe_i32 v30, v2, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v0, v0, v7, v1
	v_bfe_i32 v1, v83, 0, 16
	v_bfe_i32 v7, v2, 0, 8
	v_mul_i32_i24_e32 v1, v7, v1
	v_bfe_i32 v7, v85, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_add3_u32 v0, v0, v1, v7
	v_bfe_i32 v1, v86, 0, 16
	v_bfe_i32 v7, v2, 16, 8
	v_ashrrev_i32_e32 v2, 24, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v7, v1
	v_bfe_i32 v7, v87, 0, 16
	v_mul_i32_i24_e32 v2, v2, v7
	v_bfe_i32 v7, v3, 8, 8
	s_delay_alu instid0(VALU_DEP_2)
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v88, 0, 16
	v_bfe_i32 v2, v3, 0, 8
	global_load_b128 v[85:88], v[14:15], off offset:16
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v89, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v7, v2
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v90, 0, 16
	v_bfe_i32 v2, v3, 16, 8
	v_ashrrev_i32_e32 v3, 24, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v91, 0, 16
	v_mul_i32_i24_e32 v2, v3, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_add3_u32 v7, v0, v1, v2
	global_load_b128 v[0:3], v[16:17], off offset:192
	s_wait_loadcnt 0x1
	v_bfe_i32 v63, v85, 0, 8
	v_bfe_i32 v68, v85, 8, 8
	v_ashrrev_i32_e32 v71, 24, v85
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v0, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v7, v7, v30
	v_bfe_i32 v30, v131, 0, 16
	v_mul_i32_i24_e32 v30, v63, v30
	v_bfe_i32 v63, v144, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_mad_i32_i24 v30, v68, v63, v30
	v_bfe_i32 v63, v145, 0, 16
	v_bfe_i32 v68, v85, 16, 8
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v151, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v68, v71, v68
	v_bfe_i32 v71, v86, 8, 8
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v63, v161, 0, 16
	v_bfe_i32 v68, v86, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v166, 0, 16
	v_mul_i32_i24_e32 v68, v71, v68
	v_ashrrev_i32_e32 v71, 24, v86
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v63, v167, 0, 16
	v_bfe_i32 v68, v86, 16, 8
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v173, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v68, v71, v68
	v_bfe_i32 v71, v87, 8, 8
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v63, v179, 0, 16
	v_bfe_i32 v68, v87, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v182, 0, 16
	v_mul_i32_i24_e32 v68, v71, v68
	v_ashrrev_i32_e32 v71, 24, v87
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v63, v183, 0, 16
	v_bfe_i32 v68, v87, 16, 8
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v196, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v68, v71, v68
	v_bfe_i32 v71, v88, 8, 8
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v63, v204, 0, 16
	v_bfe_i32 v68, v88, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v209, 0, 16
	v_mul_i32_i24_e32 v68, v71, v68
	v_ashrrev_i32_e32 v71, 24, v88
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v68, v88, 16, 8
	global_load_b128 v[85:88], v[14:15], off offset:32
	v_bfe_i32 v63, v211, 0, 16
	v_mul_i32_i24_e32 v63, v68, v63
	v_bfe_i32 v68, v223, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v68, v71, v68
	v_add3_u32 v30, v30, v63, v68
	v_bfe_i32 v63, v0, 8, 8
	s_delay_alu instid0(VALU_DEP_1)
	v_mad_co_u64_u32 v[89:90], null, v30, v63, v[7:8]
	v_bfe_i32 v7, v49, 0, 16
	v_bfe_i32 v8, v8, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v85, 0, 8
	v_bfe_i32 v49, v85, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v52, 0, 16
	v_ashrrev_i32_e32 v52, 24, v85
	v_mad_i32_i24 v7, v49, v30, v7
	v_bfe_i32 v30, v55, 0, 16
	v_bfe_i32 v49, v85, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v57, 0, 16
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v86, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v59, 0, 16
	v_bfe_i32 v49, v86, 0, 8
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v61, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v49, v52, v49
	v_ashrrev_i32_e32 v52, 24, v86
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v64, 0, 16
	v_bfe_i32 v49, v86, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v66, 0, 16
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v87, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v69, 0, 16
	v_bfe_i32 v49, v87, 0, 8
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v72, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v49, v52, v49
	v_ashrrev_i32_e32 v52, 24, v87
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v74, 0, 16
	global_load_b128 v[71:74], v[14:15], off offset:48
	v_bfe_i32 v49, v87, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v76, 0, 16
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v88, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v78, 0, 16
	v_bfe_i32 v49, v88, 0, 8
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v80, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v49, v52, v49
	v_ashrrev_i32_e32 v52, 24, v88
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v82, 0, 16
	v_bfe_i32 v49, v88, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v84, 0, 16
	v_mul_i32_i24_e32 v49, v52, v49
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v7, v7, v30, v49
	v_bfe_i32 v30, v0, 16, 8
	v_ashrrev_i32_e32 v0, 24, v0
	v_mul_lo_u32 v7, v7, v30
	v_bfe_i32 v30, v129, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v49, v71, 0, 8
	v_bfe_i32 v52, v71, 8, 8
	v_ashrrev_i32_e32 v55, 24, v71
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v49, v30
	v_bfe_i32 v49, v137, 0, 16
	v_mad_i32_i24 v30, v52, v49, v30
	v_bfe_i32 v49, v139, 0, 16
	v_bfe_i32 v52, v71, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v146, 0, 16
	v_mul_i32_i24_e32 v52, v55, v52
	v_bfe_i32 v55, v72, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v49, v52
	v_bfe_i32 v49, v150, 0, 16
	v_bfe_i32 v52, v72, 0, 8
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v153, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v52, v55, v52
	v_ashrrev_i32_e32 v55, 24, v72
	v_add3_u32 v30, v30, v49, v52
	v_bfe_i32 v49, v154, 0, 16
	v_bfe_i32 v52, v72, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v168, 0, 16
	v_mul_i32_i24_e32 v52, v55, v52
	v_bfe_i32 v55, v73, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v49, v52
	v_bfe_i32 v49, v172, 0, 16
	v_bfe_i32 v52, v73, 0, 8
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v175, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v52, v55, v52
	v_ashrrev_i32_e32 v55, 24, v73
	v_add3_u32 v30, v30, v49, v52
	v_bfe_i32 v49, v176, 0, 16
	v_bfe_i32 v52, v73, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v185, 0, 16
	v_mul_i32_i24_e32 v52, v55, v52
	v_bfe_i32 v55, v74, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v49, v52
	v_bfe_i32 v49, v194, 0, 16
	v_bfe_i32 v52, v74, 0, 8
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v199, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v52, v55, v52
	v_ashrrev_i32_e32 v55, 24, v74
	v_add3_u32 v30, v30, v49, v52
	v_bfe_i32 v49, v201, 0, 16
	v_bfe_i32 v52, v74, 16, 8
	global_load_b128 v[71:74], v[14:15], off offset:64
	v_mul_i32_i24_e32 v49, v52, v49
	v_bfe_i32 v52, v213, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v52, v55, v52
	v_add3_u32 v30, v30, v49, v52
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v0, v30, v0
	v_add3_u32 v0, v89, v7, v0
	scratch_load_b32 v7, off, off offset:40 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x1
	v_bfe_i32 v30, v71, 0, 8
	v_bfe_i32 v49, v71, 8, 8
	s_wait_loadcnt 0x0
	v_bfe_i32 v7, v7, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	scratch_load_b32 v30, off, off offset:48 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	v_mad_i32_i24 v7, v49, v30, v7
	scratch_load_b32 v30, off, off offset:56 th:TH_LOAD_LU ; 4-byte Folded Reload
	v_bfe_i32 v49, v71, 16, 8
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v49, v30
	v_ashrrev_i32_e32 v49, 24, v71
	v_mul_i32_i24_e32 v41, v49, v41
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v43, 0, 16
	v_bfe_i32 v41, v72, 0, 8
	v_bfe_i32 v43, v72, 8, 8
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v45, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v41, v43, v41
	v_ashrrev_i32_e32 v43, 24, v72
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v47, 0, 16
	v_bfe_i32 v41, v72, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v50, 0, 16
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v73, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v53, 0, 16
	v_bfe_i32 v41, v73, 0, 8
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v56, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v41, v43, v41
	v_ashrrev_i32_e32 v43, 24, v73
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v58, 0, 16
	global_load_b128 v[55:58], v[14:15], off offset:80
	v_bfe_i32 v41, v73, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v60, 0, 16
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v74, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v62, 0, 16
	v_bfe_i32 v41, v74, 0, 8
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v65, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v41, v43, v41
	v_ashrrev_i32_e32 v43, 24, v74
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v67, 0, 16
	v_bfe_i32 v41, v74, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v70, 0, 16
	v_mul_i32_i24_e32 v41, v43, v41
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v41
	v_bfe_i32 v30, v1, 0, 8
	v_mul_lo_u32 v7, v7, v30
	v_bfe_i32 v30, v133, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v41, v55, 0, 8
	v_bfe_i32 v43, v55, 8, 8
	v_ashrrev_i32_e32 v45, 24, v55
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v134, 0, 16
	v_mad_i32_i24 v30, v43, v41, v30
	v_bfe_i32 v41, v140, 0, 16
	v_bfe_i32 v43, v55, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v143, 0, 16
	v_mul_i32_i24_e32 v43, v45, v43
	v_bfe_i32 v45, v56, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v147, 0, 16
	v_bfe_i32 v43, v56, 0, 8
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v148, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v43, v45, v43
	v_ashrrev_i32_e32 v45, 24, v56
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v155, 0, 16
	v_bfe_i32 v43, v56, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v165, 0, 16
	v_mul_i32_i24_e32 v43, v45, v43
	v_bfe_i32 v45, v57, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v169, 0, 16
	v_bfe_i32 v43, v57, 0, 8
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v170, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v43, v45, v43
	v_ashrrev_i32_e32 v45, 24, v57
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v177, 0, 16
	v_bfe_i32 v43, v57, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v181, 0, 16
	v_mul_i32_i24_e32 v43, v45, v43
	v_bfe_i32 v45, v58, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v186, 0, 16
	v_bfe_i32 v43, v58, 0, 8
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v188, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v43, v45, v43
	v_ashrrev_i32_e32 v45, 24, v58
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v202, 0, 16
	v_bfe_i32 v43, v58, 16, 8
	global_load_b128 v[55:58], v[14:15], off offset:96
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v208, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v43, v45, v43
	v_add3_u32 v30, v30, v41, v43
	v_bfe_i32 v41, v1, 8, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v30, v30, v41
	v_add3_u32 v0, v0, v7, v30
	scratch_load_b32 v7, off, off offset:12 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x1
	v_bfe_i32 v30, v55, 0, 8
	v_bfe_i32 v41, v55, 8, 8
	v_ashrrev_i32_e32 v43, 24, v55
	s_wait_loadcnt 0x0
	v_bfe_i32 v7, v7, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	scratch_load_b32 v30, off, off offset:16 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	v_mad_i32_i24 v7, v41, v30, v7
	scratch_load_b32 v30, off, off offset:20 th:TH_LOAD_LU ; 4-byte Folded Reload
	v_bfe_i32 v41, v55, 16, 8
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v41, v30
	scratch_load_b32 v41, off, off offset:24 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x0
	v_bfe_i32 v41, v41, 0, 16
	v_mul_i32_i24_e32 v41, v43, v41
	v_bfe_i32 v43, v56, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v41
	scratch_load_b32 v30, off, off offset:28 th:TH_LOAD_LU ; 4-byte Folded Reload
	v_bfe_i32 v41, v56, 0, 8
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	v_mul_i32_i24_e32 v30, v41, v30
	scratch_load_b32 v41, off, off offset:32 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x0
	v_bfe_i32 v41, v41, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v41, v43, v41
	v_ashrrev_i32_e32 v43, 24, v56
	v_add3_u32 v7, v7, v30, v41
	scratch_load_b32 v30, off, off offset:36 th:TH_LOAD_LU ; 4-byte Folded Reload
	v_bfe_i32 v41, v56, 16, 8
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v41, v30
	scratch_load_b32 v41, off, off offset:44 th:TH_LOAD_LU ; 4-byte Folded Reload
	s_wait_loadcnt 0x0
	v_bfe_i32 v41, v41, 0, 16
	v_mul_i32_i24_e32 v41, v43, v41
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v41
	scratch_load_b32 v30, off, off offset:52 th:TH_LOAD_LU ; 4-byte Folded Reload
	v_bfe_i32 v41, v57, 0, 8
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v30, 0, 16
	v_mul_i32_i24_e32 v30, v41, v30
	v_bfe_i32 v41, v57, 8, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v40, v41, v40
	v_ashrrev_i32_e32 v41, 24, v57
	v_add3_u32 v7, v7, v30, v40
	v_bfe_i32 v30, v42, 0, 16
	v_bfe_i32 v40, v57, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v40, v30
	v_bfe_i32 v40, v44, 0, 16
	v_mul_i32_i24_e32 v40, v41, v40
	v_bfe_i32 v41, v58, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v30, v40
	v_bfe_i32 v30, v46, 0, 16
	v_bfe_i32 v40, v58, 0, 8
	v_mul_i32_i24_e32 v30, v40, v30
	v_bfe_i32 v40, v48, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v40, v41, v40
	v_ashrrev_i32_e32 v41, 24, v58
	v_add3_u32 v7, v7, v30, v40
	v_bfe_i32 v30, v51, 0, 16
	v_bfe_i32 v40, v58, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v40, v30
	v_bfe_i32 v40, v54, 0, 16
	v_mul_i32_i24_e32 v40, v41, v40
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add3_u32 v7, v7, v30, v40
	global_load_b128 v[40:43], v[14:15], off offset:112
	v_bfe_i32 v30, v1, 16, 8
	v_ashrrev_i32_e32 v1, 24, v1
	v_mul_lo_u32 v7, v7, v30
	v_bfe_i32 v30, v130, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v44, v40, 0, 8
	v_bfe_i32 v45, v40, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v44, v30
	v_bfe_i32 v44, v132, 0, 16
	v_mad_i32_i24 v30, v45, v44, v30
	v_bfe_i32 v44, v135, 0, 16
	v_bfe_i32 v45, v40, 16, 8
	v_ashrrev_i32_e32 v40, 24, v40
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v44, v45, v44
	v_bfe_i32 v45, v136, 0, 16
	v_mul_i32_i24_e32 v40, v40, v45
	v_bfe_i32 v45, v41, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v44, v40
	v_bfe_i32 v40, v141, 0, 16
	v_bfe_i32 v44, v41, 0, 8
	v_mul_i32_i24_e32 v40, v44, v40
	v_bfe_i32 v44, v142, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v44, v45, v44
	v_add3_u32 v30, v30, v40, v44
	v_bfe_i32 v40, v149, 0, 16
	v_bfe_i32 v44, v41, 16, 8
	v_ashrrev_i32_e32 v41, 24, v41
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v40, v44, v40
	v_bfe_i32 v44, v152, 0, 16
	v_mul_i32_i24_e32 v41, v41, v44
	v_bfe_i32 v44, v42, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v40, v41
	v_bfe_i32 v40, v159, 0, 16
	v_bfe_i32 v41, v42, 0, 8
	v_mul_i32_i24_e32 v40, v41, v40
	v_bfe_i32 v41, v162, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v41, v44, v41
	v_add3_u32 v30, v30, v40, v41
	v_bfe_i32 v40, v171, 0, 16
	v_bfe_i32 v41, v42, 16, 8
	v_ashrrev_i32_e32 v42, 24, v42
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v40, v41, v40
	v_bfe_i32 v41, v174, 0, 16
	v_mul_i32_i24_e32 v41, v42, v41
	v_bfe_i32 v42, v43, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v40, v41
	v_bfe_i32 v40, v178, 0, 16
	v_bfe_i32 v41, v43, 0, 8
	v_mul_i32_i24_e32 v40, v41, v40
	v_bfe_i32 v41, v180, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v41, v42, v41
	v_ashrrev_i32_e32 v42, 24, v43
	v_add3_u32 v30, v30, v40, v41
	v_bfe_i32 v40, v191, 0, 16
	v_bfe_i32 v41, v43, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v40, v41, v40
	v_bfe_i32 v41, v216, 0, 16
	v_mul_i32_i24_e32 v41, v42, v41
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v30, v30, v40, v41
	global_load_b128 v[40:43], v[14:15], off offset:128
	v_mul_lo_u32 v1, v30, v1
	v_add3_u32 v0, v0, v7, v1
	v_bfe_i32 v1, v221, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v7, v40, 0, 8
	v_bfe_i32 v30, v40, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v7, v1
	v_bfe_i32 v7, v225, 0, 16
	v_mad_i32_i24 v1, v30, v7, v1
	v_bfe_i32 v7, v227, 0, 16
	v_bfe_i32 v30, v40, 16, 8
	v_ashrrev_i32_e32 v40, 24, v40
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v229, 0, 16
	v_mul_i32_i24_e32 v30, v40, v30
	v_bfe_i32 v40, v41, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v231, 0, 16
	v_bfe_i32 v30, v41, 0, 8
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v233, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v30, v40, v30
	v_ashrrev_i32_e32 v40, 24, v41
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v235, 0, 16
	v_bfe_i32 v30, v41, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v237, 0, 16
	v_mul_i32_i24_e32 v30, v40, v30
	v_bfe_i32 v40, v42, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v239, 0, 16
	v_bfe_i32 v30, v42, 0, 8
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v241, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v30, v40, v30
	v_ashrrev_i32_e32 v40, 24, v42
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v242, 0, 16
	v_bfe_i32 v30, v42, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v243, 0, 16
	v_mul_i32_i24_e32 v30, v40, v30
	v_bfe_i32 v40, v43, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v244, 0, 16
	v_bfe_i32 v30, v43, 0, 8
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v245, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v30, v40, v30
	v_ashrrev_i32_e32 v40, 24, v43
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v246, 0, 16
	v_bfe_i32 v30, v43, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v247, 0, 16
	v_mul_i32_i24_e32 v30, v40, v30
	global_load_b128 v[40:43], v[14:15], off offset:144
	v_add3_u32 v1, v1, v7, v30
	v_bfe_i32 v7, v2, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_2)
	v_mul_lo_u32 v1, v1, v7
	v_bfe_i32 v7, v251, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v30, v40, 0, 8
	v_bfe_i32 v44, v40, 8, 8
	v_mul_i32_i24_e32 v7, v30, v7
	v_bfe_i32 v30, v255, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mad_i32_i24 v7, v44, v30, v7
	v_bfe_i32 v30, v40, 16, 8
	v_mul_i32_i24_e32 v24, v30, v24
	v_ashrrev_i32_e32 v30, 24, v40
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v25, v30, v25
	v_add3_u32 v7, v7, v24, v25
	v_bfe_i32 v24, v41, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v18, v24, v18
	v_bfe_i32 v24, v41, 8, 8
	v_mul_i32_i24_e32 v19, v24, v19
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v20, 0, 16
	v_bfe_i32 v19, v41, 16, 8
	v_ashrrev_i32_e32 v20, 24, v41
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v28, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v19, v20, v19
	v_bfe_i32 v20, v42, 8, 8
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v31, 0, 16
	v_bfe_i32 v19, v42, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v33, 0, 16
	v_mul_i32_i24_e32 v19, v20, v19
	v_ashrrev_i32_e32 v20, 24, v42
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v34, 0, 16
	v_bfe_i32 v19, v42, 16, 8
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v35, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v19, v20, v19
	v_bfe_i32 v20, v43, 8, 8
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v36, 0, 16
	v_bfe_i32 v19, v43, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v37, 0, 16
	v_mul_i32_i24_e32 v19, v20, v19
	v_ashrrev_i32_e32 v20, 24, v43
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v32, 0, 16
	global_load_b128 v[30:33], v[14:15], off offset:160
	v_bfe_i32 v19, v43, 16, 8
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v38, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v20, v19
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v2, 8, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v7, v7, v18
	v_add3_u32 v0, v0, v1, v7
	v_bfe_i32 v1, v214, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v7, v30, 0, 8
	v_bfe_i32 v18, v30, 8, 8
	v_ashrrev_i32_e32 v19, 24, v30
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v7, v1
	v_bfe_i32 v7, v215, 0, 16
	v_mad_i32_i24 v1, v18, v7, v1
	v_bfe_i32 v7, v217, 0, 16
	v_bfe_i32 v18, v30, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v218, 0, 16
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v31, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v7, v219, 0, 16
	v_bfe_i32 v18, v31, 0, 8
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v220, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v18, v19, v18
	v_ashrrev_i32_e32 v19, 24, v31
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v7, v222, 0, 16
	v_bfe_i32 v18, v31, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v224, 0, 16
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v32, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v7, v226, 0, 16
	v_bfe_i32 v18, v32, 0, 8
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v228, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v18, v19, v18
	v_ashrrev_i32_e32 v19, 24, v32
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v7, v230, 0, 16
	v_bfe_i32 v18, v32, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v232, 0, 16
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v33, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v7, v234, 0, 16
	v_bfe_i32 v18, v33, 0, 8
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v236, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v18, v19, v18
	v_ashrrev_i32_e32 v19, 24, v33
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v18, v33, 16, 8
	global_load_b128 v[30:33], v[14:15], off offset:176
	v_bfe_i32 v7, v238, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v240, 0, 16
	v_mul_i32_i24_e32 v18, v19, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v1, v1, v7, v18
	v_bfe_i32 v7, v2, 16, 8
	v_ashrrev_i32_e32 v2, 24, v2
	v_mul_lo_u32 v1, v1, v7
	v_bfe_i32 v7, v248, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v18, v30, 0, 8
	v_bfe_i32 v19, v30, 8, 8
	v_ashrrev_i32_e32 v20, 24, v30
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v249, 0, 16
	v_mad_i32_i24 v7, v19, v18, v7
	v_bfe_i32 v18, v250, 0, 16
	v_bfe_i32 v19, v30, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v18, v19, v18
	v_bfe_i32 v19, v252, 0, 16
	v_mul_i32_i24_e32 v19, v20, v19
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v7, v7, v18, v19
	v_bfe_i32 v18, v31, 0, 8
	v_bfe_i32 v19, v31, 8, 8
	v_mul_i32_i24_e32 v4, v18, v4
	v_bfe_i32 v18, v253, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v18, v19, v18
	v_ashrrev_i32_e32 v19, 24, v31
	v_add3_u32 v4, v7, v4, v18
	v_bfe_i32 v7, v254, 0, 16
	v_bfe_i32 v18, v31, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_bfe_i32 v18, v21, 0, 16
	v_mul_i32_i24_e32 v18, v19, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v4, v4, v7, v18
	v_bfe_i32 v7, v32, 0, 8
	v_bfe_i32 v18, v32, 8, 8
	v_mul_i32_i24_e32 v5, v7, v5
	v_bfe_i32 v7, v22, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v7, v18, v7
	v_add3_u32 v4, v4, v5, v7
	v_bfe_i32 v5, v12, 0, 16
	v_bfe_i32 v7, v32, 16, 8
	v_ashrrev_i32_e32 v12, 24, v32
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v7, v5
	v_bfe_i32 v7, v26, 0, 16
	v_mul_i32_i24_e32 v7, v12, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add3_u32 v4, v4, v5, v7
	v_bfe_i32 v5, v6, 0, 16
	v_bfe_i32 v6, v33, 0, 8
	v_bfe_i32 v7, v33, 8, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v29, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v6, v7, v6
	v_ashrrev_i32_e32 v7, 24, v33
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v13, 0, 16
	v_bfe_i32 v6, v33, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v23, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_mul_lo_u32 v2, v4, v2
	global_load_b128 v[4:7], v[14:15], off offset:192
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v203, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v2, v4, 0, 8
	v_bfe_i32 v12, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v205, 0, 16
	v_mad_i32_i24 v1, v12, v2, v1
	v_bfe_i32 v2, v206, 0, 16
	v_bfe_i32 v12, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v207, 0, 16
	v_mul_i32_i24_e32 v4, v4, v12
	v_bfe_i32 v12, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v210, 0, 16
	v_bfe_i32 v4, v5, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v212, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v12, v4
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v114, 0, 16
	v_bfe_i32 v4, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v116, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v118, 0, 16
	v_bfe_i32 v4, v6, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v119, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v6
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v121, 0, 16
	v_bfe_i32 v4, v6, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v123, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v125, 0, 16
	v_bfe_i32 v4, v7, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v126, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v7
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v127, 0, 16
	v_bfe_i32 v4, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v128, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	global_load_b128 v[4:7], v[14:15], off offset:208
	v_bfe_i32 v2, v3, 0, 8
	v_mul_lo_u32 v1, v1, v2
	v_bfe_i32 v2, v158, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v12, v4, 0, 8
	v_bfe_i32 v13, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v156, 0, 16
	v_mad_i32_i24 v2, v13, v12, v2
	v_bfe_i32 v12, v157, 0, 16
	v_bfe_i32 v13, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v12, v13, v12
	v_bfe_i32 v13, v160, 0, 16
	v_mul_i32_i24_e32 v4, v4, v13
	v_bfe_i32 v13, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v12, v4
	v_bfe_i32 v4, v163, 0, 16
	v_bfe_i32 v12, v5, 0, 8
	v_mul_i32_i24_e32 v4, v12, v4
	v_bfe_i32 v12, v164, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v12, v13, v12
	v_add3_u32 v2, v2, v4, v12
	v_bfe_i32 v4, v184, 0, 16
	v_bfe_i32 v12, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v12, v4
	v_bfe_i32 v12, v187, 0, 16
	v_mul_i32_i24_e32 v5, v5, v12
	v_bfe_i32 v12, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v189, 0, 16
	v_bfe_i32 v5, v6, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v190, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v12, v5
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v192, 0, 16
	v_bfe_i32 v5, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v193, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v195, 0, 16
	v_bfe_i32 v5, v7, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v197, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v6, v5
	v_ashrrev_i32_e32 v6, 24, v7
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v198, 0, 16
	v_bfe_i32 v5, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v200, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v3, 8, 8
	v_mul_lo_u32 v2, v2, v4
	global_load_b128 v[4:7], v[14:15], off offset:224
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v93, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v2, v4, 0, 8
	v_bfe_i32 v12, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v95, 0, 16
	v_mad_i32_i24 v1, v12, v2, v1
	v_bfe_i32 v2, v97, 0, 16
	v_bfe_i32 v12, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v99, 0, 16
	v_mul_i32_i24_e32 v4, v4, v12
	v_bfe_i32 v12, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v101, 0, 16
	v_bfe_i32 v4, v5, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v103, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v12, v4
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v92, 0, 16
	v_bfe_i32 v4, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v94, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v96, 0, 16
	v_bfe_i32 v4, v6, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v98, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v6
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v100, 0, 16
	v_bfe_i32 v4, v6, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v102, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v104, 0, 16
	v_bfe_i32 v4, v7, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v105, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v7
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v106, 0, 16
	v_bfe_i32 v4, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v108, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add3_u32 v1, v1, v2, v4
	global_load_b128 v[4:7], v[14:15], off offset:240
	v_bfe_i32 v2, v3, 16, 8
	v_ashrrev_i32_e32 v3, 24, v3
	v_mul_lo_u32 v1, v1, v2
	v_bfe_i32 v2, v138, 0, 16
	s_wait_loadcnt 0x0
	v_bfe_i32 v12, v4, 0, 8
	v_bfe_i32 v13, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v107, 0, 16
	v_mad_i32_i24 v2, v13, v12, v2
	v_bfe_i32 v12, v109, 0, 16
	v_bfe_i32 v13, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v12, v13, v12
	v_mul_i32_i24_e32 v4, v4, v8
	v_bfe_i32 v8, v5, 0, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v2, v2, v12, v4
	v_bfe_i32 v4, v110, 0, 16
	v_bfe_i32 v12, v5, 8, 8
	v_mul_i32_i24_e32 v4, v8, v4
	v_bfe_i32 v8, v111, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v8, v12, v8
	v_add3_u32 v2, v2, v4, v8
	v_bfe_i32 v4, v112, 0, 16
	v_bfe_i32 v8, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v8, v4
	v_bfe_i32 v8, v9, 0, 16
	v_mul_i32_i24_e32 v5, v5, v8
	v_bfe_i32 v8, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v113, 0, 16
	v_bfe_i32 v5, v6, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v115, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v8, v5
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v117, 0, 16
	v_bfe_i32 v5, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v10, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v120, 0, 16
	v_bfe_i32 v5, v7, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v122, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v6, v5
	v_ashrrev_i32_e32 v6, 24, v7
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v124, 0, 16
	v_bfe_i32 v5, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v11, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	scratch_load_b96 v[6:8], off, off       ; 12-byte Folded Reload
	v_add3_u32 v2, v2, v4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v2, v2, v3
	v_add3_u32 v0, v0, v1, v2
	global_load_u16 v1, v[16:17], off offset:208
	global_load_b32 v2, v[14:15], off offset:288
	v_cvt_f32_i32_e32 v0, v0
	s_wait_loadcnt 0x1
	v_cvt_f32_f16_e32 v1, v1
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v1, v2, v1
	v_fmac_f32_e32 v39, v1, v0
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s7
	s_cbranch_execnz .LBB1_5
; %bb.6:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s7
	s_clause 0x4                            ; 20-byte Folded Reload
	scratch_load_b32 v3, off, off offset:64
	scratch_load_b32 v9, off, off offset:68
	scratch_load_b32 v10, off, off offset:72
	scratch_load_b32 v11, off, off offset:76
	scratch_load_b32 v5, off, off offset:80
.LBB1_7:                                ;   in Loop: Header=BB1_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	s_wait_loadcnt 0x4
	ds_bpermute_b32 v0, v3, v39
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v39, v0
	s_wait_loadcnt 0x3
	ds_bpermute_b32 v1, v9, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	s_wait_loadcnt 0x2
	ds_bpermute_b32 v1, v10, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	s_wait_loadcnt 0x1
	ds_bpermute_b32 v1, v11, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	s_wait_loadcnt 0x0
	ds_bpermute_b32 v1, v5, v0
	s_and_saveexec_b32 s5, s0
	s_cbranch_execz .LBB1_2
; %bb.8:                                ;   in Loop: Header=BB1_3 Depth=1
	s_wait_dscnt 0x0
	v_add_f32_e32 v2, v0, v1
	s_clause 0x1                            ; 8-byte Folded Reload
	scratch_load_b32 v0, off, off offset:84
	scratch_load_b32 v1, off, off offset:88
	s_mul_u64 s[12:13], s[2:3], s[10:11]
	s_wait_alu depctr_sa_sdst(0)
	s_lshl_b64 s[12:13], s[12:13], 2
	s_wait_loadcnt 0x1
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v0, s1, v0, s12
	s_wait_loadcnt 0x0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s13, v1, s1
	global_store_b32 v[0:1], v2, off
	s_branch .LBB1_2
.LBB1_9:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 96
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 256
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 139
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end1:
	.size	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end1-_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 256
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 16
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 96
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 1
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 17784
; TotalNumSgprs: 18
; NumVgprs: 256
; ScratchSize: 96
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 31
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 256
; Occupancy: 5
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[8:10], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s13, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v2, ttmp9, 2, v1
	s_wait_kmcnt 0x0
	v_cmp_gt_i32_e32 vcc_lo, s9, v2
	s_cmp_gt_i32 s8, 0
	s_cselect_b32 s2, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s2, vcc_lo, s2
	s_and_saveexec_b32 s3, s2
	s_cbranch_execz .LBB2_11
; %bb.1:
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[14:15], s[0:1], 0x10
	v_and_b32_e32 v10, 31, v0
	v_mad_co_i64_i32 v[0:1], null, s10, v2, 0
	v_ashrrev_i32_e32 v3, 31, v2
	v_mbcnt_lo_u32_b32 v6, -1, 0
	s_delay_alu instid0(VALU_DEP_4)
	v_mul_hi_u32_u24_e32 v5, 0xd2, v10
	v_mul_u32_u24_e32 v4, 0xd2, v10
	v_mul_lo_u32 v18, s8, v10
	v_lshlrev_b64_e32 v[2:3], 2, v[2:3]
	v_mul_lo_u32 v7, 0xd2, v1
	v_lshlrev_b32_e32 v6, 2, v6
	v_mad_co_u64_u32 v[4:5], null, 0xd2, v0, v[4:5]
	v_cmp_eq_u32_e64 s0, 0, v10
	s_ashr_i32 s17, s9, 31
	v_xor_b32_e32 v11, 64, v6
	v_xor_b32_e32 v12, 32, v6
	v_xor_b32_e32 v13, 16, v6
	s_wait_kmcnt 0x0
	v_add_co_u32 v16, s1, s4, v2
	v_add_nc_u32_e32 v5, v7, v5
	v_mad_co_u64_u32 v[0:1], null, 0xd2, v0, s[6:7]
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v17, null, s5, v3, s1
	v_add_co_u32 v2, s1, s6, v4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, s7, v5, s1
	v_xor_b32_e32 v14, 8, v6
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_u32 v2, s1, 0xc0, v2
	v_xor_b32_e32 v15, 4, v6
	v_add_nc_u32_e32 v1, v7, v1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v3, null, 0, v3, s1
	s_mov_b32 s16, s9
	s_lshl_b32 s6, s8, 5
	s_mov_b32 s12, s13
	v_cmp_gt_i32_e32 vcc_lo, s10, v10
	s_branch .LBB2_3
.LBB2_2:                                ;   in Loop: Header=BB2_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s2
	v_add_nc_u32_e32 v18, 1, v18
	s_add_co_i32 s12, s12, 1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_lg_u32 s12, s8
	s_cbranch_scc0 .LBB2_11
.LBB2_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB2_5 Depth 2
                                        ;       Child Loop BB2_6 Depth 3
	v_mov_b32_e32 v19, 0
	s_and_saveexec_b32 s7, vcc_lo
	s_cbranch_execz .LBB2_9
; %bb.4:                                ;   in Loop: Header=BB2_3 Depth=1
	v_dual_mov_b32 v19, 0 :: v_dual_mov_b32 v20, v18
	s_wait_dscnt 0x0
	v_dual_mov_b32 v5, v3 :: v_dual_mov_b32 v4, v2
	v_mov_b32_e32 v21, v10
	s_mov_b32 s9, 0
.LBB2_5:                                ;   Parent Loop BB2_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB2_6 Depth 3
	v_mad_co_u64_u32 v[8:9], null, 0x130, v20, s[14:15]
	s_delay_alu instid0(VALU_DEP_2)
	v_mad_co_u64_u32 v[6:7], null, 0xd2, v21, v[0:1]
	v_mov_b32_e32 v22, 0
	s_mov_b64 s[2:3], 0
	s_mov_b64 s[4:5], 0
.LBB2_6:                                ;   Parent Loop BB2_3 Depth=1
                                        ;     Parent Loop BB2_5 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_bfe_u32 s11, s2, 0x20001
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_u32 v27, s1, v8, s4
	s_lshr_b32 s18, s2, 3
	v_add_co_ci_u32_e64 v28, null, s5, v9, s1
	s_wait_alu depctr_sa_sdst(0)
	s_lshl_b32 s1, s11, 5
	s_and_b32 s19, s4, 16
	s_lshl_b32 s20, s18, 6
	s_wait_alu depctr_sa_sdst(0)
	s_sub_co_i32 s21, s1, 64
	s_cmp_lt_u32 s11, 2
	s_add_nc_u64 s[4:5], s[4:5], 16
	s_wait_alu depctr_sa_sdst(0)
	s_cselect_b32 s1, s1, s21
	s_lshl_b32 s18, s18, 5
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s20, s1, s20
	s_or_b32 s1, s19, s18
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s18, s20, s19
	v_add_co_u32 v23, s1, v6, s1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v24, null, 0, v7, s1
	s_ashr_i32 s19, s20, 31
	s_wait_alu depctr_sa_sdst(0)
	s_ashr_i32 s20, s18, 31
	v_add_co_u32 v29, s1, v6, s18
	s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v30, null, s20, v7, s1
	s_clause 0x1
	global_load_b128 v[23:26], v[23:24], off offset:128
	global_load_b64 v[31:32], v[29:30], off
	v_add_co_ci_u32_e64 v30, null, s19, v7, s1
	global_load_b64 v[33:34], v[29:30], off offset:8
	global_load_b128 v[27:30], v[27:28], off
	v_add_co_u32 v35, s1, v4, s2
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v36, null, s3, v5, s1
	s_lshl_b32 s1, s11, 1
	s_and_b32 s11, s2, 4
	s_cmp_lg_u32 s4, 0x100
	global_load_i8 v35, v[35:36], off
	s_add_nc_u64 s[2:3], s[2:3], 1
	s_wait_loadcnt 0x4
	v_lshrrev_b32_e32 v46, 24, v25
	v_lshrrev_b16 v47, 8, v25
	v_lshrrev_b32_e32 v50, 16, v26
	v_lshrrev_b32_e32 v51, 16, v25
	v_and_b32_e32 v25, 0xff, v25
	s_wait_loadcnt 0x3
	v_lshrrev_b32_e32 v57, 16, v32
	v_lshrrev_b16 v48, 8, v26
	s_wait_loadcnt 0x1
	v_lshrrev_b32_e32 v36, 16, v28
	v_lshrrev_b32_e32 v37, 16, v27
	v_lshrrev_b32_e32 v38, 16, v30
	v_lshrrev_b32_e32 v39, 16, v29
	v_ashrrev_i16 v40, 8, v27
	v_bfe_i32 v27, v27, 0, 8
	v_ashrrev_i16 v41, 8, v28
	v_bfe_i32 v42, v28, 0, 8
	v_ashrrev_i32_e32 v28, 24, v28
	v_ashrrev_i16 v43, 8, v29
	v_bfe_i32 v29, v29, 0, 8
	v_ashrrev_i16 v44, 8, v30
	v_bfe_i32 v30, v30, 0, 8
	v_ashrrev_i16 v45, 8, v37
	v_bfe_i32 v37, v37, 0, 8
	v_bfe_i32 v36, v36, 0, 8
	v_perm_b32 v41, v41, v42, 0x5040100
	v_perm_b32 v27, v40, v27, 0x5040100
	v_ashrrev_i16 v40, 8, v39
	v_bfe_i32 v39, v39, 0, 8
	v_ashrrev_i16 v42, 8, v38
	v_bfe_i32 v38, v38, 0, 8
	v_perm_b32 v30, v44, v30, 0x5040100
	v_perm_b32 v29, v43, v29, 0x5040100
	v_perm_b32 v28, v28, v36, 0x5040100
	v_perm_b32 v36, v45, v37, 0x5040100
	v_perm_b32 v37, v42, v38, 0x5040100
	v_perm_b32 v38, v40, v39, 0x5040100
	v_lshrrev_b32_e32 v39, 24, v23
	v_lshrrev_b16 v40, 8, v23
	v_lshrrev_b16 v42, 8, v24
	v_lshrrev_b32_e32 v43, 24, v24
	v_lshrrev_b32_e32 v44, 16, v24
	v_lshrrev_b32_e32 v45, 16, v23
	v_and_b32_e32 v23, 0xff, v23
	v_and_b32_e32 v24, 0xff, v24
	v_lshrrev_b32_e32 v49, 24, v26
	v_and_b32_e32 v26, 0xff, v26
	v_lshrrev_b32_e32 v52, 24, v32
	v_lshrrev_b16 v53, 8, v32
	v_lshrrev_b16 v54, 8, v31
	v_lshrrev_b32_e32 v55, 24, v31
	v_lshrrev_b32_e32 v56, 16, v31
	v_and_b32_e32 v32, 0xff, v32
	v_and_b32_e32 v31, 0xff, v31
	v_and_b32_e32 v45, 0xff, v45
	v_and_b32_e32 v44, 0xff, v44
	v_perm_b32 v24, v42, v24, 0x5040100
	v_perm_b32 v23, v40, v23, 0x5040100
	v_and_b32_e32 v40, 0xff, v51
	v_and_b32_e32 v42, 0xff, v50
	v_perm_b32 v25, v47, v25, 0x5040100
	v_and_b32_e32 v47, 0xff, v57
	v_lshrrev_b32_e32 v57, 16, v34
	v_perm_b32 v26, v48, v26, 0x5040100
	v_and_b32_e32 v48, 0xff, v56
	v_perm_b32 v31, v54, v31, 0x5040100
	v_perm_b32 v32, v53, v32, 0x5040100
	v_lshrrev_b32_e32 v50, 24, v34
	v_lshrrev_b16 v53, 8, v33
	v_lshrrev_b32_e32 v54, 24, v33
	v_lshrrev_b32_e32 v56, 16, v33
	v_and_b32_e32 v33, 0xff, v33
	v_perm_b32 v43, v43, v44, 0x5040100
	s_wait_alu depctr_sa_sdst(0)
	v_pk_lshrrev_b16 v23, s1, v23 op_sel_hi:[0,1]
	v_perm_b32 v39, v39, v45, 0x5040100
	v_perm_b32 v42, v49, v42, 0x5040100
	v_perm_b32 v40, v46, v40, 0x5040100
	v_and_b32_e32 v46, 0xff, v57
	v_lshrrev_b16 v51, 8, v34
	v_and_b32_e32 v34, 0xff, v34
	v_pk_lshrrev_b16 v24, s1, v24 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v26, s1, v26 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v25, s1, v25 op_sel_hi:[0,1]
	v_perm_b32 v44, v55, v48, 0x5040100
	v_pk_lshrrev_b16 v31, s11, v31 op_sel_hi:[0,1]
	v_perm_b32 v45, v52, v47, 0x5040100
	v_and_b32_e32 v47, 0xff, v56
	v_perm_b32 v33, v53, v33, 0x5040100
	v_pk_lshrrev_b16 v43, s1, v43 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v39, s1, v39 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v23, 4, v23 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v42, s1, v42 op_sel_hi:[0,1]
	v_perm_b32 v46, v50, v46, 0x5040100
	v_pk_lshrrev_b16 v32, s11, v32 op_sel_hi:[0,1]
	v_perm_b32 v34, v51, v34, 0x5040100
	v_pk_lshlrev_b16 v24, 4, v24 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v40, s1, v40 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v25, 4, v25 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v26, 4, v26 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v44, s11, v44 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v45, s11, v45 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v49, 16, v31
	v_and_b32_e32 v31, 15, v31
	v_perm_b32 v47, v54, v47, 0x5040100
	v_pk_lshrrev_b16 v33, s11, v33 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v39, 4, v39 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v43, 4, v43 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v51, 16, v23
	v_and_b32_e32 v23, 48, v23
	v_pk_lshlrev_b16 v42, 4, v42 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v46, s11, v46 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v48, 16, v32
	v_and_b32_e32 v32, 15, v32
	v_pk_lshrrev_b16 v34, s11, v34 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v50, 16, v24
	v_and_b32_e32 v24, 48, v24
	v_pk_lshlrev_b16 v40, 4, v40 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v52, 16, v26
	v_lshrrev_b32_e32 v53, 16, v25
	v_and_b32_e32 v25, 48, v25
	v_lshrrev_b32_e32 v54, 16, v45
	v_and_b32_e32 v49, 15, v49
	v_lshrrev_b32_e32 v55, 16, v44
	v_and_b32_e32 v44, 15, v44
	v_pk_lshrrev_b16 v47, s11, v47 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v57, 16, v33
	v_and_b32_e32 v33, 15, v33
	v_lshrrev_b32_e32 v58, 16, v43
	v_and_b32_e32 v51, 48, v51
	v_lshrrev_b32_e32 v59, 16, v39
	v_and_b32_e32 v39, 48, v39
	v_or_b32_e32 v23, v23, v31
	v_lshrrev_b32_e32 v31, 16, v42
	v_lshrrev_b32_e32 v60, 16, v46
	v_and_b32_e32 v26, 48, v26
	v_and_b32_e32 v45, 15, v45
	v_and_b32_e32 v48, 15, v48
	v_lshrrev_b32_e32 v56, 16, v34
	v_and_b32_e32 v34, 15, v34
	v_and_b32_e32 v43, 48, v43
	v_and_b32_e32 v50, 48, v50
	v_or_b32_e32 v24, v24, v32
	v_and_b32_e32 v32, 48, v42
	v_and_b32_e32 v42, 48, v52
	v_and_b32_e32 v52, 48, v53
	v_lshrrev_b32_e32 v53, 16, v40
	v_and_b32_e32 v54, 15, v54
	v_and_b32_e32 v46, 15, v46
	v_lshrrev_b32_e32 v61, 16, v47
	v_or_b32_e32 v25, v25, v33
	v_and_b32_e32 v33, 48, v58
	v_or_b32_e32 v39, v39, v44
	v_or_b32_e32 v44, v51, v49
	v_and_b32_e32 v31, 48, v31
	v_and_b32_e32 v49, 15, v60
	v_and_b32_e32 v40, 48, v40
	v_and_b32_e32 v55, 15, v55
	v_and_b32_e32 v56, 15, v56
	v_and_b32_e32 v57, 15, v57
	v_and_b32_e32 v47, 15, v47
	v_or_b32_e32 v26, v26, v34
	v_and_b32_e32 v34, 48, v59
	v_or_b32_e32 v48, v50, v48
	v_or_b32_e32 v43, v43, v45
	v_and_b32_e32 v45, 48, v53
	v_and_b32_e32 v50, 15, v61
	v_or_b32_e32 v32, v32, v46
	v_or_b32_e32 v33, v33, v54
	v_or_b32_e32 v31, v31, v49
	v_or_b32_e32 v40, v40, v47
	v_or_b32_e32 v47, v52, v57
	v_or_b32_e32 v42, v42, v56
	v_or_b32_e32 v34, v34, v55
	v_perm_b32 v23, v44, v23, 0x5040100
	v_or_b32_e32 v44, v45, v50
	v_perm_b32 v33, v33, v43, 0x5040100
	v_perm_b32 v31, v31, v32, 0x5040100
	v_perm_b32 v24, v48, v24, 0x5040100
	v_perm_b32 v25, v47, v25, 0x5040100
	v_perm_b32 v26, v42, v26, 0x5040100
	v_perm_b32 v34, v34, v39, 0x5040100
	v_pk_sub_u16 v23, v23, 32 op_sel_hi:[1,0]
	v_perm_b32 v39, v44, v40, 0x5040100
	v_pk_sub_u16 v33, v33, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v31, v31, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v24, v24, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v25, v25, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v26, v26, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v32, v34, 32 op_sel_hi:[1,0]
	v_pk_mul_lo_u16 v23, v23, v27
	v_pk_sub_u16 v27, v39, 32 op_sel_hi:[1,0]
	v_pk_mul_lo_u16 v28, v33, v28
	v_pk_mul_lo_u16 v31, v31, v37
	v_pk_mul_lo_u16 v24, v24, v41
	v_pk_mul_lo_u16 v26, v26, v30
	v_pk_mul_lo_u16 v25, v25, v29
	v_pk_mul_lo_u16 v29, v32, v36
	v_pk_mul_lo_u16 v27, v27, v38
	v_ashrrev_i32_e32 v37, 16, v28
	v_ashrrev_i32_e32 v38, 16, v31
	v_bfe_i32 v30, v23, 0, 16
	v_bfe_i32 v32, v24, 0, 16
	v_ashrrev_i32_e32 v24, 16, v24
	v_ashrrev_i32_e32 v23, 16, v23
	v_bfe_i32 v33, v25, 0, 16
	v_bfe_i32 v34, v26, 0, 16
	v_ashrrev_i32_e32 v26, 16, v26
	v_ashrrev_i32_e32 v25, 16, v25
	v_ashrrev_i32_e32 v36, 16, v29
	v_bfe_i32 v28, v28, 0, 16
	v_ashrrev_i32_e32 v39, 16, v27
	v_bfe_i32 v31, v31, 0, 16
	v_add_nc_u32_e32 v37, v37, v38
	v_bfe_i32 v29, v29, 0, 16
	v_bfe_i32 v27, v27, 0, 16
	v_add_nc_u32_e32 v23, v23, v25
	v_add_nc_u32_e32 v24, v24, v26
	v_add_nc_u32_e32 v25, v32, v34
	v_add_nc_u32_e32 v26, v28, v31
	v_add3_u32 v28, v36, v39, v37
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add3_u32 v25, v30, v33, v25
	v_add3_u32 v26, v29, v27, v26
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v23, v23, v24, v28
	v_add3_u32 v23, v25, v26, v23
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_mad_i32_i24 v22, v23, v35, v22
	s_cbranch_scc1 .LBB2_6
; %bb.7:                                ;   in Loop: Header=BB2_5 Depth=2
	v_mad_co_u64_u32 v[8:9], null, v21, s8, s[12:13]
	v_add_co_u32 v4, s2, 0x1a40, v4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, 0, v5, s2
	v_add_nc_u32_e32 v20, s6, v20
	s_delay_alu instid0(VALU_DEP_4)
	v_mad_co_u64_u32 v[8:9], null, 0x130, v8, s[14:15]
	global_load_u16 v6, v[6:7], off offset:208
	global_load_b32 v7, v[8:9], off offset:288
	v_cvt_f32_i32_e32 v8, v22
	s_wait_loadcnt 0x1
	v_cvt_f32_f16_e32 v6, v6
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_mul_f32 v6, v7, v6 :: v_dual_add_nc_u32 v21, 32, v21
	v_cmp_le_i32_e64 s1, s10, v21
	s_delay_alu instid0(VALU_DEP_2)
	v_fmac_f32_e32 v19, v6, v8
	s_or_b32 s9, s1, s9
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s9
	s_cbranch_execnz .LBB2_5
; %bb.8:                                ;   in Loop: Header=BB2_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s9
.LBB2_9:                                ;   in Loop: Header=BB2_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s7
	ds_bpermute_b32 v4, v11, v19
	s_wait_dscnt 0x0
	v_add_f32_e32 v4, v19, v4
	ds_bpermute_b32 v5, v12, v4
	s_wait_dscnt 0x0
	v_add_f32_e32 v4, v4, v5
	ds_bpermute_b32 v5, v13, v4
	s_wait_dscnt 0x0
	v_add_f32_e32 v4, v4, v5
	ds_bpermute_b32 v5, v14, v4
	s_wait_dscnt 0x0
	v_add_f32_e32 v4, v4, v5
	ds_bpermute_b32 v5, v15, v4
	s_and_saveexec_b32 s2, s0
	s_cbranch_execz .LBB2_2
; %bb.10:                               ;   in Loop: Header=BB2_3 Depth=1
	s_mul_u64 s[4:5], s[12:13], s[16:17]
	s_wait_dscnt 0x0
	v_add_f32_e32 v6, v4, v5
	s_wait_alu depctr_sa_sdst(0)
	s_lshl_b64 s[4:5], s[4:5], 2
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v4, s1, v16, s4
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, s5, v17, s1
	global_store_b32 v[4:5], v6, off
	s_branch .LBB2_2
.LBB2_11:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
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
		.amdhsa_next_free_vgpr 62
		.amdhsa_next_free_sgpr 22
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 20
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end2:
	.size	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end2-_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 62
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 22
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2528
; TotalNumSgprs: 24
; NumVgprs: 62
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 7
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 62
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b96 s[4:6], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s3, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, ttmp9, 2, v1
	s_wait_kmcnt 0x0
	v_cmp_gt_i32_e32 vcc_lo, s5, v1
	s_cmp_gt_i32 s4, 0
	s_cselect_b32 s2, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s2, vcc_lo, s2
	s_and_saveexec_b32 s7, s2
	s_cbranch_execz .LBB3_9
; %bb.1:
	v_and_b32_e32 v10, 31, v0
	v_mad_co_i64_i32 v[4:5], null, v1, s6, 0
	s_clause 0x1
	s_load_b128 s[12:15], s[0:1], 0x0
	s_load_b64 s[8:9], s[0:1], 0x10
	v_mbcnt_lo_u32_b32 v0, -1, 0
	v_mul_hi_u32_u24_e32 v7, 0xd2, v10
	v_mul_u32_u24_e32 v6, 0xd2, v10
	v_ashrrev_i32_e32 v2, 31, v1
	v_mul_lo_u32 v18, s4, v10
	v_lshlrev_b32_e32 v8, 2, v0
	v_cmp_eq_u32_e64 s0, 0, v10
	v_mad_co_u64_u32 v[3:4], null, 0xd2, v4, v[6:7]
	v_lshlrev_b64_e32 v[0:1], 2, v[1:2]
	s_delay_alu instid0(VALU_DEP_4)
	v_xor_b32_e32 v11, 64, v8
	v_xor_b32_e32 v12, 32, v8
	v_xor_b32_e32 v13, 16, v8
	v_xor_b32_e32 v14, 8, v8
	v_xor_b32_e32 v15, 4, v8
	v_mad_co_u64_u32 v[4:5], null, 0xd2, v5, v[4:5]
	s_lshl_b32 s2, s4, 5
	s_wait_kmcnt 0x0
	v_add_co_u32 v16, s1, s12, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v17, null, s13, v1, s1
	v_add_co_u32 v0, s1, s14, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s15, v4, s1
	s_mul_u64 s[10:11], s[2:3], 0x130
	v_add_co_u32 v4, s1, 0x68, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v5, null, 0, v1, s1
	s_ashr_i32 s13, s5, 31
	s_mov_b32 s12, s5
	s_mov_b32 s2, s3
	v_cmp_gt_i32_e32 vcc_lo, s6, v10
	s_branch .LBB3_3
.LBB3_2:                                ;   in Loop: Header=BB3_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	v_add_nc_u32_e32 v18, 1, v18
	s_add_co_i32 s2, s2, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_lg_u32 s2, s4
	s_cbranch_scc0 .LBB3_9
.LBB3_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB3_5 Depth 2
	v_mov_b32_e32 v19, 0
	s_and_saveexec_b32 s5, vcc_lo
	s_cbranch_execz .LBB3_7
; %bb.4:                                ;   in Loop: Header=BB3_3 Depth=1
	v_mad_co_u64_u32 v[6:7], null, 0x130, v18, s[8:9]
	v_dual_mov_b32 v9, v5 :: v_dual_mov_b32 v20, v10
	v_dual_mov_b32 v19, 0 :: v_dual_mov_b32 v8, v4
	s_mov_b32 s7, 0
.LBB3_5:                                ;   Parent Loop BB3_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	global_load_u16 v0, v[8:9], off offset:104
	global_load_b32 v21, v[6:7], off offset:288
	v_add_nc_u32_e32 v20, 32, v20
	s_wait_loadcnt 0x1
	v_cvt_f32_f16_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v22, 0x3e800000, v0
	v_add_nc_u32_e32 v2, 0xffffff98, v8
	v_and_b32_e32 v0, 2, v2
	v_lshlrev_b32_e32 v24, 3, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_co_u32 v0, s1, 0, v0
	s_wait_dscnt 0x0
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s1
	v_add_co_u32 v0, s1, v8, v0
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v1, null, v9, v1, s1
	s_clause 0x1
	global_load_b32 v25, v[0:1], off offset:-88
	global_load_b128 v[0:3], v[0:1], off offset:-104
	s_wait_loadcnt 0x0
	v_alignbit_b32 v27, v2, v1, v24
	v_alignbit_b32 v28, v3, v2, v24
	v_add_nc_u32_e32 v2, 0xffffffb8, v8
	v_alignbit_b32 v26, v1, v0, v24
	v_alignbit_b32 v24, v25, v3, v24
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_and_b32_e32 v0, 2, v2
	v_lshlrev_b32_e32 v25, 3, v2
	v_add_nc_u32_e32 v23, 24, v8
	v_sub_co_u32 v0, s1, 0, v0
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, s1, v8, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, v9, v1, s1
	s_clause 0x1
	global_load_b32 v29, v[0:1], off offset:-56
	global_load_b128 v[0:3], v[0:1], off offset:-72
	s_wait_loadcnt 0x0
	v_alignbit_b32 v30, v1, v0, v25
	v_and_b32_e32 v0, 2, v23
	v_alignbit_b32 v31, v2, v1, v25
	v_alignbit_b32 v32, v3, v2, v25
	v_alignbit_b32 v25, v29, v3, v25
	v_lshlrev_b32_e32 v23, 3, v23
	v_sub_co_u32 v0, s1, 0, v0
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, s1, v8, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, v9, v1, s1
	s_clause 0x1
	global_load_b32 v29, v[0:1], off offset:40
	global_load_b128 v[0:3], v[0:1], off offset:24
	s_wait_loadcnt 0x0
	v_alignbit_b32 v0, v1, v0, v23
	v_alignbit_b32 v1, v2, v1, v23
	v_alignbit_b32 v2, v3, v2, v23
	v_alignbit_b32 v3, v29, v3, v23
	v_lshlrev_b32_e32 v23, 2, v26
	v_xor_b32_e32 v0, 0xaaaaaaaa, v0
	v_xor_b32_e32 v1, 0xaaaaaaaa, v1
	v_xor_b32_e32 v2, 0xaaaaaaaa, v2
	v_xor_b32_e32 v3, 0xaaaaaaaa, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	v_lshlrev_b32_e32 v29, 6, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v51, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v27
	v_lshlrev_b32_e32 v29, 6, v1
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v52, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v28
	v_lshlrev_b32_e32 v29, 6, v2
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v53, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v24
	v_lshlrev_b32_e32 v29, 6, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v54, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v30
	v_lshlrev_b32_e32 v29, 4, v0
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v55, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v31
	v_lshlrev_b32_e32 v29, 4, v1
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v56, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v32
	v_lshlrev_b32_e32 v29, 4, v2
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v57, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v25
	v_lshlrev_b32_e32 v29, 4, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v58, 0xc0c0c0c0, v29, v23
	v_lshrrev_b32_e32 v23, 2, v26
	v_lshlrev_b32_e32 v26, 2, v0
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v59, 0xc0c0c0c0, v26, v23
	v_lshrrev_b32_e32 v23, 2, v27
	v_lshlrev_b32_e32 v26, 2, v1
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v60, 0xc0c0c0c0, v26, v23
	v_lshrrev_b32_e32 v23, 2, v28
	v_lshlrev_b32_e32 v26, 2, v2
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v61, 0xc0c0c0c0, v26, v23
	v_lshrrev_b32_e32 v23, 2, v24
	v_lshlrev_b32_e32 v24, 2, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v62, 0xc0c0c0c0, v24, v23
	v_lshrrev_b32_e32 v23, 2, v30
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v63, 0xc0c0c0c0, v0, v23
	v_lshrrev_b32_e32 v0, 2, v31
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v64, 0xc0c0c0c0, v1, v0
	v_lshrrev_b32_e32 v0, 2, v32
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v65, 0xc0c0c0c0, v2, v0
	v_lshrrev_b32_e32 v0, 2, v25
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_and_or_b32 v66, 0xc0c0c0c0, v3, v0
	s_clause 0x7
	global_load_b128 v[0:3], v[6:7], off offset:48
	global_load_b128 v[23:26], v[6:7], off offset:16
	global_load_b128 v[27:30], v[6:7], off offset:32
	global_load_b128 v[31:34], v[6:7], off
	global_load_b128 v[35:38], v[6:7], off offset:112
	global_load_b128 v[39:42], v[6:7], off offset:80
	global_load_b128 v[43:46], v[6:7], off offset:96
	global_load_b128 v[47:50], v[6:7], off offset:64
	s_wait_loadcnt 0x5
	v_dot4_i32_iu8 v27, v55, v27, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x4
	v_dot4_i32_iu8 v31, v51, v31, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v27, v56, v28, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v31, v52, v32, v31 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v27, v57, v29, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v31, v53, v33, v31 neg_lo:[1,1,0]
	v_add_nc_u32_e32 v29, 0xffffffa8, v8
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v32, v58, v30, v27 neg_lo:[1,1,0]
	s_wait_loadcnt 0x0
	v_dot4_i32_iu8 v27, v59, v47, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v31, v54, v34, v31 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v60, v48, v27 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v27, v61, v49, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v33, v62, v50, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v63, v43, 0 neg_lo:[1,1,0]
	v_lshlrev_b32_e32 v43, 3, v29
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v27, v64, v44, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v65, v45, v27 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v34, v66, v46, v27 neg_lo:[1,1,0]
	v_and_b32_e32 v27, 2, v29
	v_sub_co_u32 v27, s1, 0, v27
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v28, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v27, s1, v8, v27
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v28, null, v9, v28, s1
	s_clause 0x1
	global_load_b32 v44, v[27:28], off offset:-72
	global_load_b128 v[27:30], v[27:28], off offset:-88
	s_wait_loadcnt 0x0
	v_alignbit_b32 v46, v29, v28, v43
	v_alignbit_b32 v47, v30, v29, v43
	v_subrev_nc_u32_e32 v29, 56, v8
	v_alignbit_b32 v45, v28, v27, v43
	v_alignbit_b32 v43, v44, v30, v43
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v27, 2, v29
	v_lshlrev_b32_e32 v44, 3, v29
	v_sub_co_u32 v27, s1, 0, v27
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v28, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v27, s1, v8, v27
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v28, null, v9, v28, s1
	s_clause 0x1
	global_load_b32 v48, v[27:28], off offset:-40
	global_load_b128 v[27:30], v[27:28], off offset:-56
	s_wait_loadcnt 0x0
	v_alignbit_b32 v50, v29, v28, v44
	v_alignbit_b32 v51, v30, v29, v44
	v_add_nc_u32_e32 v29, 40, v8
	v_alignbit_b32 v49, v28, v27, v44
	v_alignbit_b32 v44, v48, v30, v44
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v27, 2, v29
	v_lshlrev_b32_e32 v48, 3, v29
	v_sub_co_u32 v27, s1, 0, v27
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v28, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v27, s1, v8, v27
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v28, null, v9, v28, s1
	s_clause 0x1
	global_load_b32 v52, v[27:28], off offset:56
	global_load_b128 v[27:30], v[27:28], off offset:40
	s_wait_loadcnt 0x0
	v_alignbit_b32 v27, v28, v27, v48
	v_alignbit_b32 v28, v29, v28, v48
	v_alignbit_b32 v29, v30, v29, v48
	v_alignbit_b32 v30, v52, v30, v48
	v_lshlrev_b32_e32 v48, 2, v45
	v_xor_b32_e32 v27, 0xaaaaaaaa, v27
	v_xor_b32_e32 v28, 0xaaaaaaaa, v28
	v_xor_b32_e32 v29, 0xaaaaaaaa, v29
	v_xor_b32_e32 v30, 0xaaaaaaaa, v30
	v_and_b32_e32 v48, 0x3c3c3c3c, v48
	v_lshlrev_b32_e32 v52, 6, v27
	v_lshlrev_b32_e32 v53, 6, v28
	v_lshlrev_b32_e32 v54, 6, v29
	v_lshlrev_b32_e32 v55, 6, v30
	v_lshlrev_b32_e32 v56, 4, v27
	v_and_or_b32 v48, 0xc0c0c0c0, v52, v48
	v_lshlrev_b32_e32 v52, 2, v46
	v_lshlrev_b32_e32 v57, 4, v28
	v_lshlrev_b32_e32 v58, 4, v29
	v_lshlrev_b32_e32 v59, 4, v30
	v_lshrrev_b32_e32 v45, 2, v45
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_lshrrev_b32_e32 v46, 2, v46
	v_dot4_i32_iu8 v23, v48, v23, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_and_or_b32 v52, 0xc0c0c0c0, v53, v52
	v_lshlrev_b32_e32 v53, 2, v47
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_lshrrev_b32_e32 v47, 2, v47
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v23, v52, v24, v23 neg_lo:[1,1,0]
	v_and_b32_e32 v53, 0x3c3c3c3c, v53
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	v_and_or_b32 v53, 0xc0c0c0c0, v54, v53
	v_lshlrev_b32_e32 v54, 2, v43
	v_lshrrev_b32_e32 v43, 2, v43
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v23, v53, v25, v23 neg_lo:[1,1,0]
	v_and_b32_e32 v54, 0x3c3c3c3c, v54
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v43, 0x3c3c3c3c, v43
	v_and_or_b32 v54, 0xc0c0c0c0, v55, v54
	v_lshlrev_b32_e32 v55, 2, v49
	v_lshrrev_b32_e32 v49, 2, v49
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v23, v54, v26, v23 neg_lo:[1,1,0]
	v_and_b32_e32 v55, 0x3c3c3c3c, v55
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	v_and_or_b32 v55, 0xc0c0c0c0, v56, v55
	v_lshlrev_b32_e32 v56, 2, v50
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v0, v55, v0, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v56, 0x3c3c3c3c, v56
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_or_b32 v56, 0xc0c0c0c0, v57, v56
	v_lshlrev_b32_e32 v57, 2, v51
	v_dot4_i32_iu8 v0, v56, v1, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v57, 0x3c3c3c3c, v57
	v_and_or_b32 v57, 0xc0c0c0c0, v58, v57
	v_lshlrev_b32_e32 v58, 2, v44
	v_lshrrev_b32_e32 v44, 2, v44
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v0, v57, v2, v0 neg_lo:[1,1,0]
	v_and_b32_e32 v58, 0x3c3c3c3c, v58
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v44, 0x3c3c3c3c, v44
	v_and_or_b32 v58, 0xc0c0c0c0, v59, v58
	v_lshlrev_b32_e32 v59, 2, v27
	v_and_or_b32 v27, 0xc0c0c0c0, v27, v49
	v_lshrrev_b32_e32 v49, 2, v50
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v25, v58, v3, v0 neg_lo:[1,1,0]
	v_and_or_b32 v45, 0xc0c0c0c0, v59, v45
	v_lshlrev_b32_e32 v59, 2, v28
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	v_dot4_i32_iu8 v0, v45, v39, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_or_b32 v46, 0xc0c0c0c0, v59, v46
	v_lshlrev_b32_e32 v59, 2, v29
	v_and_or_b32 v28, 0xc0c0c0c0, v28, v49
	v_lshrrev_b32_e32 v49, 2, v51
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v0, v46, v40, v0 neg_lo:[1,1,0]
	v_and_or_b32 v47, 0xc0c0c0c0, v59, v47
	v_lshlrev_b32_e32 v59, 2, v30
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	v_and_or_b32 v30, 0xc0c0c0c0, v30, v44
	v_dot4_i32_iu8 v0, v47, v41, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_or_b32 v43, 0xc0c0c0c0, v59, v43
	v_and_or_b32 v29, 0xc0c0c0c0, v29, v49
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v26, v43, v42, v0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v0, v27, v35, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v0, v28, v36, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v0, v29, v37, v0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v30, v38, v0 neg_lo:[1,1,0]
	global_load_b128 v[0:3], v[8:9], off offset:88
	s_wait_loadcnt 0x0
	v_bfe_i32 v24, v0, 0, 8
	v_bfe_i32 v28, v0, 8, 8
	v_ashrrev_i32_e32 v29, 24, v0
	v_bfe_i32 v30, v0, 16, 8
	v_bfe_i32 v35, v1, 8, 8
	v_bfe_i32 v36, v1, 0, 8
	v_ashrrev_i32_e32 v37, 24, v1
	v_bfe_i32 v38, v1, 16, 8
	v_mul_lo_u32 v0, v23, v28
	v_mul_lo_u32 v1, v31, v24
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_co_u64_u32 v[23:24], null, v32, v30, v[1:2]
	v_mad_co_u64_u32 v[0:1], null, v25, v29, v[0:1]
	v_mul_lo_u32 v1, v33, v36
	v_mul_lo_u32 v24, v26, v35
	v_mul_lo_u32 v25, v34, v38
	v_mul_lo_u32 v26, v27, v37
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add3_u32 v1, v23, v1, v25
	v_add3_u32 v0, v0, v24, v26
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_f32_i32_e32 v1, v1
	v_cvt_f32_i32_e32 v0, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mul_f32_e32 v23, v22, v0
	v_mul_f32_e32 v0, v22, v1
	v_subrev_nc_u32_e32 v1, 40, v8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fma_f32 v0, v21, v0, 0
	v_dual_fmac_f32 v0, v21, v23 :: v_dual_and_b32 v23, 2, v1
	v_lshlrev_b32_e32 v1, 3, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_co_u32 v23, s1, 0, v23
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v24, null, 0, 0, s1
	v_add_co_u32 v23, s1, v8, v23
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v24, null, v9, v24, s1
	s_clause 0x1
	global_load_b32 v27, v[23:24], off offset:-24
	global_load_b128 v[23:26], v[23:24], off offset:-40
	s_wait_loadcnt 0x0
	v_alignbit_b32 v29, v25, v24, v1
	v_alignbit_b32 v30, v26, v25, v1
	v_add_nc_u32_e32 v25, -8, v8
	v_alignbit_b32 v28, v24, v23, v1
	v_alignbit_b32 v1, v27, v26, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v23, 2, v25
	v_lshlrev_b32_e32 v27, 3, v25
	v_sub_co_u32 v23, s1, 0, v23
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v24, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v23, s1, v8, v23
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v24, null, v9, v24, s1
	s_clause 0x1
	global_load_b32 v31, v[23:24], off offset:8
	global_load_b128 v[23:26], v[23:24], off offset:-8
	s_wait_loadcnt 0x0
	v_alignbit_b32 v33, v25, v24, v27
	v_alignbit_b32 v34, v26, v25, v27
	v_add_nc_u32_e32 v25, 56, v8
	v_alignbit_b32 v32, v24, v23, v27
	v_alignbit_b32 v27, v31, v26, v27
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v23, 2, v25
	v_lshlrev_b32_e32 v31, 3, v25
	v_sub_co_u32 v23, s1, 0, v23
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v24, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v23, s1, v8, v23
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v24, null, v9, v24, s1
	s_clause 0x1
	global_load_b32 v35, v[23:24], off offset:72
	global_load_b128 v[23:26], v[23:24], off offset:56
	s_wait_loadcnt 0x0
	v_alignbit_b32 v23, v24, v23, v31
	v_alignbit_b32 v24, v25, v24, v31
	v_alignbit_b32 v25, v26, v25, v31
	v_alignbit_b32 v26, v35, v26, v31
	v_lshlrev_b32_e32 v31, 2, v28
	v_xor_b32_e32 v23, 0xaaaaaaaa, v23
	v_xor_b32_e32 v24, 0xaaaaaaaa, v24
	v_xor_b32_e32 v25, 0xaaaaaaaa, v25
	v_xor_b32_e32 v26, 0xaaaaaaaa, v26
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_lshlrev_b32_e32 v35, 6, v23
	v_lshrrev_b32_e32 v28, 2, v28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
	v_and_or_b32 v58, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v29
	v_lshlrev_b32_e32 v35, 6, v24
	v_and_b32_e32 v28, 0x3c3c3c3c, v28
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_and_or_b32 v59, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v30
	v_lshlrev_b32_e32 v35, 6, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_and_or_b32 v60, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v1
	v_lshlrev_b32_e32 v35, 6, v26
	v_lshrrev_b32_e32 v1, 2, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v61, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v32
	v_lshlrev_b32_e32 v35, 4, v23
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v62, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v33
	v_lshlrev_b32_e32 v35, 4, v24
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v63, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v34
	v_lshlrev_b32_e32 v35, 4, v25
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v64, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v27
	v_lshlrev_b32_e32 v35, 4, v26
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v65, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v23
	v_and_or_b32 v66, 0xc0c0c0c0, v31, v28
	v_lshrrev_b32_e32 v28, 2, v29
	v_lshlrev_b32_e32 v29, 2, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v28, 0x3c3c3c3c, v28
	v_and_or_b32 v67, 0xc0c0c0c0, v29, v28
	v_lshrrev_b32_e32 v28, 2, v30
	v_lshlrev_b32_e32 v29, 2, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v28, 0x3c3c3c3c, v28
	v_and_or_b32 v68, 0xc0c0c0c0, v29, v28
	v_lshlrev_b32_e32 v28, 2, v26
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v69, 0xc0c0c0c0, v28, v1
	v_lshrrev_b32_e32 v1, 2, v32
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v70, 0xc0c0c0c0, v23, v1
	v_lshrrev_b32_e32 v1, 2, v33
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v71, 0xc0c0c0c0, v24, v1
	v_lshrrev_b32_e32 v1, 2, v34
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v25, 0xc0c0c0c0, v25, v1
	v_lshrrev_b32_e32 v1, 2, v27
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_and_or_b32 v72, 0xc0c0c0c0, v26, v1
	s_clause 0x7
	global_load_b128 v[26:29], v[6:7], off offset:176
	global_load_b128 v[30:33], v[6:7], off offset:144
	global_load_b128 v[34:37], v[6:7], off offset:160
	global_load_b128 v[38:41], v[6:7], off offset:128
	global_load_b128 v[42:45], v[6:7], off offset:240
	global_load_b128 v[46:49], v[6:7], off offset:208
	global_load_b128 v[50:53], v[6:7], off offset:224
	global_load_b128 v[54:57], v[6:7], off offset:192
	s_wait_loadcnt 0x5
	v_dot4_i32_iu8 v23, v62, v34, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x4
	v_dot4_i32_iu8 v1, v58, v38, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x1
	v_dot4_i32_iu8 v34, v70, v50, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v23, v63, v35, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v1, v59, v39, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v34, v71, v51, v34 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v23, v64, v36, v23 neg_lo:[1,1,0]
	v_subrev_nc_u32_e32 v36, 24, v8
	v_dot4_i32_iu8 v1, v60, v40, v1 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v25, v25, v52, v34 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v24, v65, v37, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4)
	v_and_b32_e32 v34, 2, v36
	v_lshlrev_b32_e32 v38, 3, v36
	v_dot4_i32_iu8 v1, v61, v41, v1 neg_lo:[1,1,0]
	s_wait_loadcnt 0x0
	v_dot4_i32_iu8 v23, v66, v54, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v25, v72, v53, v25 neg_lo:[1,1,0]
	v_sub_co_u32 v34, s1, 0, v34
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v35, null, 0, 0, s1
	v_dot4_i32_iu8 v23, v67, v55, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_add_co_u32 v34, s1, v8, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, v9, v35, s1
	s_clause 0x1
	global_load_b32 v39, v[34:35], off offset:-8
	global_load_b128 v[34:37], v[34:35], off offset:-24
	v_dot4_i32_iu8 v23, v68, v56, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1)
	v_dot4_i32_iu8 v23, v69, v57, v23 neg_lo:[1,1,0]
	s_wait_loadcnt 0x0
	v_alignbit_b32 v41, v36, v35, v38
	v_alignbit_b32 v50, v37, v36, v38
	v_add_nc_u32_e32 v36, 8, v8
	v_alignbit_b32 v40, v35, v34, v38
	v_alignbit_b32 v38, v39, v37, v38
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v34, 2, v36
	v_lshlrev_b32_e32 v39, 3, v36
	v_sub_co_u32 v34, s1, 0, v34
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v35, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v34, s1, v8, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, v9, v35, s1
	s_clause 0x1
	global_load_b32 v51, v[34:35], off offset:24
	global_load_b128 v[34:37], v[34:35], off offset:8
	s_wait_loadcnt 0x0
	v_alignbit_b32 v53, v36, v35, v39
	v_alignbit_b32 v54, v37, v36, v39
	v_add_nc_u32_e32 v36, 0x48, v8
	v_alignbit_b32 v52, v35, v34, v39
	v_alignbit_b32 v39, v51, v37, v39
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v34, 2, v36
	v_lshlrev_b32_e32 v51, 3, v36
	v_sub_co_u32 v34, s1, 0, v34
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v35, null, 0, 0, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v34, s1, v8, v34
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v35, null, v9, v35, s1
	s_clause 0x1
	global_load_b32 v55, v[34:35], off offset:88
	global_load_b128 v[34:37], v[34:35], off offset:72
	v_add_co_u32 v8, s1, 0x1a40, v8
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v9, null, 0, v9, s1
	v_add_co_u32 v6, s1, v6, s10
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v7, null, s11, v7, s1
	v_cmp_le_i32_e64 s1, s6, v20
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s7, s1, s7
	s_wait_loadcnt 0x0
	v_alignbit_b32 v34, v35, v34, v51
	v_alignbit_b32 v35, v36, v35, v51
	v_alignbit_b32 v36, v37, v36, v51
	v_alignbit_b32 v37, v55, v37, v51
	v_lshlrev_b32_e32 v51, 2, v40
	v_xor_b32_e32 v34, 0xaaaaaaaa, v34
	v_xor_b32_e32 v35, 0xaaaaaaaa, v35
	v_xor_b32_e32 v36, 0xaaaaaaaa, v36
	v_xor_b32_e32 v37, 0xaaaaaaaa, v37
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v55, 6, v34
	v_lshlrev_b32_e32 v56, 6, v35
	v_lshlrev_b32_e32 v57, 6, v36
	v_lshlrev_b32_e32 v58, 6, v37
	v_lshlrev_b32_e32 v59, 4, v34
	v_and_or_b32 v51, 0xc0c0c0c0, v55, v51
	v_lshlrev_b32_e32 v55, 2, v41
	v_lshlrev_b32_e32 v60, 4, v35
	v_lshlrev_b32_e32 v61, 4, v36
	v_lshlrev_b32_e32 v62, 4, v37
	v_lshrrev_b32_e32 v40, 2, v40
	v_and_b32_e32 v55, 0x3c3c3c3c, v55
	v_lshrrev_b32_e32 v41, 2, v41
	v_dot4_i32_iu8 v30, v51, v30, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v40, 0x3c3c3c3c, v40
	v_and_or_b32 v55, 0xc0c0c0c0, v56, v55
	v_lshlrev_b32_e32 v56, 2, v50
	v_and_b32_e32 v41, 0x3c3c3c3c, v41
	v_lshrrev_b32_e32 v50, 2, v50
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v30, v55, v31, v30 neg_lo:[1,1,0]
	v_and_b32_e32 v56, 0x3c3c3c3c, v56
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v50, 0x3c3c3c3c, v50
	v_and_or_b32 v56, 0xc0c0c0c0, v57, v56
	v_lshlrev_b32_e32 v57, 2, v38
	v_lshrrev_b32_e32 v38, 2, v38
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v30, v56, v32, v30 neg_lo:[1,1,0]
	v_and_b32_e32 v57, 0x3c3c3c3c, v57
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v38, 0x3c3c3c3c, v38
	v_ashrrev_i32_e32 v32, 24, v2
	v_and_or_b32 v57, 0xc0c0c0c0, v58, v57
	v_lshlrev_b32_e32 v58, 2, v52
	v_lshrrev_b32_e32 v52, 2, v52
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v30, v57, v33, v30 neg_lo:[1,1,0]
	v_and_b32_e32 v58, 0x3c3c3c3c, v58
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_bfe_i32 v33, v2, 16, 8
	v_and_or_b32 v58, 0xc0c0c0c0, v59, v58
	v_lshlrev_b32_e32 v59, 2, v53
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v26, v58, v26, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v59, 0x3c3c3c3c, v59
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_or_b32 v59, 0xc0c0c0c0, v60, v59
	v_lshlrev_b32_e32 v60, 2, v54
	v_dot4_i32_iu8 v26, v59, v27, v26 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v60, 0x3c3c3c3c, v60
	v_bfe_i32 v27, v2, 8, 8
	v_and_or_b32 v60, 0xc0c0c0c0, v61, v60
	v_lshlrev_b32_e32 v61, 2, v39
	v_lshrrev_b32_e32 v39, 2, v39
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v26, v60, v28, v26 neg_lo:[1,1,0]
	v_and_b32_e32 v61, 0x3c3c3c3c, v61
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v39, 0x3c3c3c3c, v39
	v_and_or_b32 v61, 0xc0c0c0c0, v62, v61
	v_lshlrev_b32_e32 v62, 2, v34
	v_and_or_b32 v34, 0xc0c0c0c0, v34, v52
	v_lshrrev_b32_e32 v52, 2, v53
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v28, v61, v29, v26 neg_lo:[1,1,0]
	v_and_or_b32 v40, 0xc0c0c0c0, v62, v40
	v_lshlrev_b32_e32 v62, 2, v35
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_dot4_i32_iu8 v26, v40, v46, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_or_b32 v41, 0xc0c0c0c0, v62, v41
	v_lshlrev_b32_e32 v62, 2, v36
	v_and_or_b32 v35, 0xc0c0c0c0, v35, v52
	v_lshrrev_b32_e32 v52, 2, v54
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v26, v41, v47, v26 neg_lo:[1,1,0]
	v_and_or_b32 v50, 0xc0c0c0c0, v62, v50
	v_lshlrev_b32_e32 v62, 2, v37
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_and_or_b32 v37, 0xc0c0c0c0, v37, v39
	v_dot4_i32_iu8 v26, v50, v48, v26 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_or_b32 v38, 0xc0c0c0c0, v62, v38
	v_and_or_b32 v36, 0xc0c0c0c0, v36, v52
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v29, v38, v49, v26 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v26, v34, v42, 0 neg_lo:[1,1,0]
	v_bfe_i32 v34, v3, 8, 8
	v_dot4_i32_iu8 v26, v35, v43, v26 neg_lo:[1,1,0]
	v_bfe_i32 v35, v3, 0, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v26, v36, v44, v26 neg_lo:[1,1,0]
	v_ashrrev_i32_e32 v36, 24, v3
	v_bfe_i32 v3, v3, 16, 8
	v_dot4_i32_iu8 v31, v37, v45, v26 neg_lo:[1,1,0]
	v_bfe_i32 v26, v2, 0, 8
	v_mul_lo_u32 v2, v30, v27
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v1, v1, v26
	v_mad_co_u64_u32 v[26:27], null, v24, v33, v[1:2]
	v_mad_co_u64_u32 v[1:2], null, v28, v32, v[2:3]
	v_mul_lo_u32 v2, v23, v35
	v_mul_lo_u32 v3, v25, v3
	v_mul_lo_u32 v23, v29, v34
	v_mul_lo_u32 v24, v31, v36
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add3_u32 v2, v26, v2, v3
	v_add3_u32 v1, v1, v23, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_f32_i32_e32 v2, v2
	v_cvt_f32_i32_e32 v1, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v2, v22, v2
	v_dual_mul_f32 v1, v22, v1 :: v_dual_fmac_f32 v0, v21, v2
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v0, v21, v1
	v_add_f32_e32 v19, v19, v0
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s7
	s_cbranch_execnz .LBB3_5
; %bb.6:                                ;   in Loop: Header=BB3_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s7
.LBB3_7:                                ;   in Loop: Header=BB3_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	ds_bpermute_b32 v0, v11, v19
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v19, v0
	ds_bpermute_b32 v1, v12, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v13, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v14, v0
	s_wait_dscnt 0x0
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v15, v0
	s_and_saveexec_b32 s5, s0
	s_cbranch_execz .LBB3_2
; %bb.8:                                ;   in Loop: Header=BB3_3 Depth=1
	s_mul_u64 s[14:15], s[2:3], s[12:13]
	s_wait_dscnt 0x0
	v_add_f32_e32 v2, v0, v1
	s_wait_alu depctr_sa_sdst(0)
	s_lshl_b64 s[14:15], s[14:15], 2
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v0, s1, v16, s14
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s15, v17, s1
	global_store_b32 v[0:1], v2, off
	s_branch .LBB3_2
.LBB3_9:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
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
		.amdhsa_next_free_vgpr 73
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 43
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end3:
	.size	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end3-_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 73
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 16
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 5448
; TotalNumSgprs: 18
; NumVgprs: 73
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 73
; Occupancy: 16
; WaveLimiterHint : 0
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
    .name:           _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     140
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
    .name:           _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 96
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     256
    .vgpr_spill_count: 23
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
    .name:           _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     62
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
    .name:           _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     73
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1200
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
