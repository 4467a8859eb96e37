	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_dwordx2 s[4:5], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	v_lshl_or_b32 v2, s2, 2, v1
	s_mov_b32 s16, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s4, 0
	v_cmp_gt_i32_e32 vcc, s5, v2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_saveexec_b64 s[6:7], s[2:3]
	s_cbranch_execz .LBB0_9
; %bb.1:
	s_load_dwordx4 s[8:11], s[0:1], 0x0
	s_load_dword s17, s[0:1], 0x20
	s_load_dwordx2 s[6:7], s[0:1], 0x10
	v_and_b32_e32 v64, 31, v0
	v_ashrrev_i32_e32 v3, 31, v2
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s8
	v_mov_b32_e32 v1, s9
	v_lshl_add_u64 v[56:57], v[2:3], 2, v[0:1]
	v_mad_i64_i32 v[0:1], s[2:3], v2, s17, 0
	s_movk_i32 s8, 0x90
	v_mul_hi_u32_u24_e32 v3, 0x90, v64
	v_mul_u32_u24_e32 v2, 0x90, v64
	v_mad_u64_u32 v[2:3], s[2:3], v0, s8, v[2:3]
	v_mov_b32_e32 v0, v3
	v_mad_u64_u32 v[0:1], s[2:3], v1, s8, v[0:1]
	v_mbcnt_lo_u32_b32 v4, -1, 0
	v_mov_b32_e32 v3, v0
	v_mbcnt_hi_u32_b32 v4, -1, v4
	v_lshl_add_u64 v[0:1], s[10:11], 0, v[2:3]
	s_mov_b64 s[2:3], 0x8c
	v_lshlrev_b32_e32 v4, 2, v4
	v_lshl_add_u64 v[58:59], v[0:1], 0, s[2:3]
	s_lshl_b32 s2, s4, 5
	v_cmp_gt_i32_e32 vcc, s17, v64
	v_xor_b32_e32 v65, 64, v4
	v_xor_b32_e32 v66, 32, v4
	v_xor_b32_e32 v67, 16, v4
	v_xor_b32_e32 v68, 8, v4
	v_xor_b32_e32 v69, 4, v4
	v_cmp_eq_u32_e64 s[0:1], 0, v64
	s_ashr_i32 s18, s5, 31
	v_mul_lo_u32 v70, s4, v64
	s_mul_i32 s8, s4, 0x2600
	s_movk_i32 s19, 0x130
	s_mul_hi_u32 s9, s2, 0x130
	s_mov_b32 s20, 0xf0f0f0f
	s_mov_b64 s[10:11], 0x1200
	v_mov_b32_e32 v71, 63
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s16, s16, 1
	s_cmp_lg_u32 s16, s4
	v_add_u32_e32 v70, 1, v70
	s_cbranch_scc0 .LBB0_9
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_5 Depth 2
	v_mov_b32_e32 v72, 0
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .LBB0_7
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	s_waitcnt lgkmcnt(0)
	v_mov_b64_e32 v[0:1], s[6:7]
	v_mad_u64_u32 v[60:61], s[2:3], v70, s19, v[0:1]
	s_mov_b64 s[14:15], 0
	v_mov_b32_e32 v72, 0
	v_mov_b64_e32 v[62:63], v[58:59]
	v_mov_b32_e32 v73, v64
.LBB0_5:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	global_load_dwordx4 v[0:3], v[62:63], off offset:-124
	global_load_dwordx4 v[52:55], v[60:61], off
	global_load_dwordx4 v[4:7], v[62:63], off offset:-92
	global_load_dwordx4 v[40:43], v[60:61], off offset:64
	global_load_dwordx4 v[8:11], v[62:63], off offset:-60
	global_load_dwordx4 v[48:51], v[60:61], off offset:128
	global_load_dwordx4 v[12:15], v[62:63], off offset:-28
	global_load_dwordx4 v[36:39], v[60:61], off offset:192
	global_load_dwordx4 v[32:35], v[60:61], off offset:32
	global_load_dwordx4 v[16:19], v[62:63], off offset:-108
	v_mov_b32_e32 v74, 0
	v_mov_b32_e32 v75, 0
	v_mov_b32_e32 v76, 0
	v_mov_b32_e32 v77, 0
	v_mov_b32_e32 v83, 0
	global_load_dwordx4 v[24:27], v[62:63], off offset:-140
	global_load_dwordx4 v[44:47], v[60:61], off offset:16
	global_load_dwordx4 v[20:23], v[62:63], off offset:-76
	global_load_dwordx4 v[28:31], v[62:63], off offset:-44
	v_add_u32_e32 v73, 32, v73
	v_cmp_le_i32_e64 s[2:3], s17, v73
	s_or_b64 s[14:15], s[2:3], s[14:15]
	s_waitcnt vmcnt(13)
	v_and_b32_e32 v78, 0xf0f0f0f, v0
	s_waitcnt vmcnt(12)
	v_dot4c_i32_i8_e32 v74, v78, v52
	s_waitcnt vmcnt(11)
	v_and_b32_e32 v78, 0xf0f0f0f, v4
	s_waitcnt vmcnt(10)
	v_dot4c_i32_i8_e32 v75, v78, v40
	s_waitcnt vmcnt(9)
	v_and_b32_e32 v78, 0xf0f0f0f, v8
	s_waitcnt vmcnt(8)
	v_dot4c_i32_i8_e32 v76, v78, v48
	s_waitcnt vmcnt(7)
	v_and_b32_e32 v78, 0xf0f0f0f, v12
	s_waitcnt vmcnt(6)
	v_dot4c_i32_i8_e32 v77, v78, v36
	v_and_b32_e32 v36, 0xf0f0f0f, v13
	v_dot4c_i32_i8_e32 v77, v36, v37
	v_and_b32_e32 v36, 0xf0f0f0f, v14
	v_dot4c_i32_i8_e32 v77, v36, v38
	v_and_b32_e32 v36, 0xf0f0f0f, v15
	v_lshrrev_b32_e32 v37, 4, v0
	v_dot4c_i32_i8_e32 v77, v36, v39
	v_mov_b32_e32 v36, 0
	v_lshrrev_b32_e32 v38, 4, v1
	v_and_b32_e32 v37, 0xf0f0f0f, v37
	v_lshrrev_b32_e32 v39, 4, v2
	v_and_b32_e32 v38, 0xf0f0f0f, v38
	s_waitcnt vmcnt(5)
	v_dot4c_i32_i8_e32 v36, v37, v32
	v_lshrrev_b32_e32 v78, 4, v3
	v_and_b32_e32 v39, 0xf0f0f0f, v39
	v_dot4c_i32_i8_e32 v36, v38, v33
	v_and_b32_e32 v78, 0xf0f0f0f, v78
	v_dot4c_i32_i8_e32 v36, v39, v34
	v_dot4c_i32_i8_e32 v36, v78, v35
	global_load_dwordx4 v[32:35], v[60:61], off offset:96
	v_and_b32_e32 v40, 0xf0f0f0f, v5
	v_lshrrev_b32_e32 v4, 4, v4
	v_dot4c_i32_i8_e32 v75, v40, v41
	v_and_b32_e32 v40, 0xf0f0f0f, v6
	v_mov_b32_e32 v37, 0
	v_lshrrev_b32_e32 v38, 4, v5
	v_and_b32_e32 v79, 0xf0f0f0f, v4
	v_dot4c_i32_i8_e32 v75, v40, v42
	v_and_b32_e32 v40, 0xf0f0f0f, v7
	v_lshrrev_b32_e32 v39, 4, v6
	v_lshrrev_b32_e32 v78, 4, v7
	global_load_dwordx4 v[4:7], v[60:61], off offset:112
	v_dot4c_i32_i8_e32 v75, v40, v43
	global_load_dwordx4 v[40:43], v[60:61], off offset:144
	v_lshrrev_b32_e32 v8, 4, v8
	v_lshrrev_b32_e32 v80, 4, v13
	v_lshrrev_b32_e32 v81, 4, v14
	v_lshrrev_b32_e32 v82, 4, v15
	v_and_b32_e32 v52, 0xf0f0f0f, v1
	v_dot4c_i32_i8_e32 v74, v52, v53
	v_and_b32_e32 v52, 0xf0f0f0f, v2
	v_dot4c_i32_i8_e32 v74, v52, v54
	v_and_b32_e32 v52, 0xf0f0f0f, v3
	v_dot4c_i32_i8_e32 v74, v52, v55
	global_load_dwordx4 v[52:55], v[60:61], off offset:80
	global_load_dwordx4 v[0:3], v[60:61], off offset:48
	v_and_b32_e32 v48, 0xf0f0f0f, v9
	v_dot4c_i32_i8_e32 v76, v48, v49
	v_and_b32_e32 v48, 0xf0f0f0f, v10
	v_dot4c_i32_i8_e32 v76, v48, v50
	v_and_b32_e32 v48, 0xf0f0f0f, v11
	v_dot4c_i32_i8_e32 v76, v48, v51
	global_load_dwordx4 v[48:51], v[60:61], off offset:208
	s_waitcnt vmcnt(9)
	v_and_b32_sdwa v92, v26, v71 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_lshrrev_b32_e32 v89, 2, v26
	v_and_b32_e32 v93, 63, v26
	v_lshrrev_b32_e32 v95, 8, v26
	v_and_b32_sdwa v26, v26, v71 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	s_waitcnt vmcnt(7)
	v_and_b32_e32 v84, 0xf0f0f0f, v22
	v_lshrrev_b32_e32 v22, 4, v22
	v_and_b32_e32 v85, 0xf0f0f0f, v23
	v_lshrrev_b32_e32 v23, 4, v23
	v_and_b32_sdwa v90, v25, v71 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v91, 63, v25
	v_lshrrev_b32_e32 v94, 8, v25
	s_waitcnt vmcnt(5)
	v_dot4c_i32_i8_e32 v37, v79, v32
	v_and_b32_e32 v32, 0xf0f0f0f, v38
	v_and_b32_e32 v38, 0xf0f0f0f, v39
	v_dot4c_i32_i8_e32 v37, v32, v33
	v_and_b32_e32 v39, 0xf0f0f0f, v78
	v_dot4c_i32_i8_e32 v37, v38, v34
	v_dot4c_i32_i8_e32 v37, v39, v35
	global_load_dwordx4 v[32:35], v[60:61], off offset:160
	v_lshrrev_b32_e32 v38, 4, v9
	v_lshrrev_b32_e32 v79, 4, v12
	v_and_b32_e32 v12, 0xf0f0f0f, v8
	v_lshrrev_b32_e32 v39, 4, v10
	v_lshrrev_b32_e32 v78, 4, v11
	v_and_b32_e32 v13, 0xf0f0f0f, v78
	v_lshrrev_b32_e32 v78, 4, v17
	global_load_dwordx4 v[8:11], v[60:61], off offset:176
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v83, v12, v32
	v_and_b32_e32 v12, 0xf0f0f0f, v38
	v_dot4c_i32_i8_e32 v83, v12, v33
	v_and_b32_e32 v12, 0xf0f0f0f, v39
	v_dot4c_i32_i8_e32 v83, v12, v34
	v_dot4c_i32_i8_e32 v83, v13, v35
	global_load_dwordx4 v[12:15], v[60:61], off offset:224
	global_load_dwordx4 v[32:35], v[60:61], off offset:240
	v_mov_b32_e32 v38, 0
	v_and_b32_e32 v39, 0xf0f0f0f, v79
	v_lshrrev_b32_e32 v79, 4, v18
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v38, v39, v12
	v_and_b32_e32 v12, 0xf0f0f0f, v80
	v_dot4c_i32_i8_e32 v38, v12, v13
	v_and_b32_e32 v12, 0xf0f0f0f, v81
	v_dot4c_i32_i8_e32 v38, v12, v14
	v_and_b32_e32 v12, 0xf0f0f0f, v82
	v_dot4c_i32_i8_e32 v38, v12, v15
	v_and_b32_e32 v12, 0xf0f0f0f, v16
	v_and_b32_e32 v13, 0xf0f0f0f, v17
	v_dot4c_i32_i8_e32 v74, v12, v44
	v_and_b32_e32 v14, 0xf0f0f0f, v18
	v_dot4c_i32_i8_e32 v74, v13, v45
	v_and_b32_e32 v15, 0xf0f0f0f, v19
	v_dot4c_i32_i8_e32 v74, v14, v46
	v_lshrrev_b32_e32 v39, 4, v16
	v_lshrrev_b32_e32 v80, 4, v19
	v_dot4c_i32_i8_e32 v74, v15, v47
	global_load_dwordx4 v[12:15], v[60:61], off offset:256
	global_load_dwordx4 v[16:19], v[60:61], off offset:272
	v_and_b32_e32 v81, 0xf0f0f0f, v20
	v_dot4c_i32_i8_e32 v75, v81, v52
	v_lshrrev_b32_e32 v20, 4, v20
	v_and_b32_e32 v52, 0xf0f0f0f, v28
	v_lshrrev_b32_e32 v28, 4, v28
	v_and_b32_e32 v82, 0xf0f0f0f, v21
	v_lshrrev_b32_e32 v21, 4, v21
	v_dot4c_i32_i8_e32 v75, v82, v53
	v_dot4c_i32_i8_e32 v75, v84, v54
	v_and_b32_e32 v53, 0xf0f0f0f, v29
	v_lshrrev_b32_e32 v29, 4, v29
	v_dot4c_i32_i8_e32 v76, v52, v40
	v_dot4c_i32_i8_e32 v75, v85, v55
	v_and_b32_e32 v54, 0xf0f0f0f, v30
	v_lshrrev_b32_e32 v30, 4, v30
	v_dot4c_i32_i8_e32 v76, v53, v41
	v_and_b32_e32 v55, 0xf0f0f0f, v31
	v_lshrrev_b32_e32 v31, 4, v31
	v_dot4c_i32_i8_e32 v76, v54, v42
	v_dot4c_i32_i8_e32 v76, v55, v43
	s_waitcnt vmcnt(1)
	v_add_u32_sdwa v44, sext(v14), sext(v14) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v45, sext(v12), sext(v12) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v46, sext(v15), sext(v15) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v47, sext(v13), sext(v13) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	global_load_dwordx4 v[12:15], v[62:63], off offset:-12
	v_mul_i32_i24_e32 v44, v44, v92
	v_mad_i32_i24 v26, v46, v26, v44
	v_and_b32_e32 v44, 0x30303030, v89
	s_waitcnt vmcnt(1)
	v_add_u32_sdwa v16, sext(v16), sext(v16) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v17, sext(v17), sext(v17) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v18, sext(v18), sext(v18) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v19, sext(v19), sext(v19) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_lshl_add_u64 v[62:63], v[62:63], 0, s[10:11]
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v81, 0xf0f0f0f, v12
	v_lshrrev_b32_e32 v86, 4, v12
	v_lshrrev_b32_e32 v12, 2, v25
	v_and_b32_e32 v12, 0x30303030, v12
	v_and_or_b32 v88, v27, s20, v12
	v_lshrrev_b32_e32 v27, 4, v27
	v_and_or_b32 v27, v27, s20, v44
	v_and_b32_e32 v44, 63, v27
	v_mul_i32_i24_e32 v16, v16, v44
	v_bfe_u32 v44, v27, 8, 6
	v_mad_i32_i24 v44, v17, v44, v16
	v_and_b32_sdwa v16, v27, v71 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_mul_i32_i24_e32 v16, v18, v16
	v_lshrrev_b32_e32 v17, 24, v27
	v_mad_i32_i24 v18, v19, v17, v16
	v_and_b32_e32 v19, 0xf0f0f0f, v39
	v_dot4c_i32_i8_e32 v36, v19, v0
	v_and_b32_e32 v0, 0xf0f0f0f, v20
	v_dot4c_i32_i8_e32 v37, v0, v4
	v_and_b32_e32 v0, 0xf0f0f0f, v28
	v_dot4c_i32_i8_e32 v83, v0, v8
	v_and_b32_e32 v0, 0xf0f0f0f, v86
	v_dot4c_i32_i8_e32 v38, v0, v32
	v_and_b32_e32 v0, 0xf0f0f0f, v78
	v_dot4c_i32_i8_e32 v36, v0, v1
	global_load_dword v0, v[60:61], off offset:288
	v_and_b32_e32 v1, 0xf0f0f0f, v21
	v_and_b32_e32 v82, 0xf0f0f0f, v13
	v_and_b32_e32 v84, 0xf0f0f0f, v14
	v_lshrrev_b32_e32 v13, 4, v13
	v_lshrrev_b32_e32 v87, 4, v14
	v_cvt_f32_f16_e32 v12, v24
	v_cvt_f32_f16_sdwa v14, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_mul_i32_i24_e32 v24, v45, v93
	v_and_b32_e32 v45, 63, v95
	v_dot4c_i32_i8_e32 v77, v81, v48
	v_and_b32_e32 v8, 0xf0f0f0f, v79
	v_and_b32_e32 v21, 0xf0f0f0f, v22
	v_dot4c_i32_i8_e32 v37, v1, v5
	v_mad_i32_i24 v24, v47, v45, v24
	v_dot4c_i32_i8_e32 v77, v82, v49
	v_and_b32_e32 v4, 0xf0f0f0f, v29
	v_and_b32_e32 v20, 0xf0f0f0f, v80
	v_and_b32_e32 v22, 0xf0f0f0f, v23
	v_and_b32_e32 v13, 0xf0f0f0f, v13
	v_dot4c_i32_i8_e32 v36, v8, v2
	v_dot4c_i32_i8_e32 v37, v21, v6
	v_and_b32_e32 v85, 0xf0f0f0f, v15
	v_lshrrev_b32_e32 v15, 4, v15
	v_and_b32_sdwa v25, v25, v71 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_cvt_f32_i32_e32 v16, v24
	v_and_b32_e32 v23, 63, v94
	v_and_b32_e32 v24, 0xf0f0f0f, v30
	v_and_b32_e32 v27, 0xf0f0f0f, v87
	v_dot4c_i32_i8_e32 v83, v4, v9
	v_dot4c_i32_i8_e32 v77, v84, v50
	v_dot4c_i32_i8_e32 v38, v13, v33
	v_dot4c_i32_i8_e32 v36, v20, v3
	v_dot4c_i32_i8_e32 v37, v22, v7
	v_mul_lo_u32 v2, v75, v90
	v_mul_lo_u32 v6, v74, v91
	v_cvt_f32_i32_e32 v17, v26
	v_and_b32_e32 v26, 0xf0f0f0f, v31
	v_and_b32_e32 v15, 0xf0f0f0f, v15
	v_and_b32_sdwa v1, v88, v71 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v9, 63, v88
	v_dot4c_i32_i8_e32 v83, v24, v10
	v_dot4c_i32_i8_e32 v77, v85, v51
	v_dot4c_i32_i8_e32 v38, v27, v34
	v_mad_u64_u32 v[6:7], s[2:3], v36, v23, v[6:7]
	v_mad_u64_u32 v[2:3], s[2:3], v37, v25, v[2:3]
	v_bfe_u32 v28, v88, 8, 6
	v_lshrrev_b32_e32 v29, 24, v88
	v_dot4c_i32_i8_e32 v83, v26, v11
	v_dot4c_i32_i8_e32 v38, v15, v35
	v_mul_lo_u32 v8, v77, v1
	v_mul_lo_u32 v10, v76, v9
	v_cvt_f32_i32_e32 v3, v2
	v_cvt_f32_i32_e32 v2, v6
	v_cvt_f32_i32_e32 v19, v18
	v_cvt_f32_i32_e32 v18, v44
	v_mad_u64_u32 v[10:11], s[2:3], v83, v28, v[10:11]
	v_mad_u64_u32 v[8:9], s[2:3], v38, v29, v[8:9]
	v_cvt_f32_i32_e32 v7, v8
	v_cvt_f32_i32_e32 v6, v10
	v_pk_mul_f32 v[4:5], v[14:15], v[16:17] op_sel_hi:[0,1]
	v_pk_fma_f32 v[2:3], v[12:13], v[2:3], v[4:5] op_sel_hi:[0,1,1] neg_lo:[0,0,1] neg_hi:[0,0,1]
	v_pk_mul_f32 v[14:15], v[14:15], v[18:19] op_sel_hi:[0,1]
	v_pk_fma_f32 v[4:5], v[12:13], v[6:7], v[14:15] op_sel_hi:[0,1,1] neg_lo:[0,0,1] neg_hi:[0,0,1]
	v_lshl_add_u64 v[60:61], v[60:61], 0, s[8:9]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[0:1], v[2:3] op_sel_hi:[0,1]
	v_add_f32_e32 v2, 0, v2
	v_pk_mul_f32 v[0:1], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_add_f32_e32 v2, v2, v3
	v_add_f32_e32 v0, v2, v0
	v_add_f32_e32 v0, v0, v1
	v_add_f32_e32 v72, v72, v0
	s_andn2_b64 exec, exec, s[14:15]
	s_cbranch_execnz .LBB0_5
; %bb.6:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[14:15]
.LBB0_7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[12:13]
	ds_bpermute_b32 v0, v65, v72
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v72, v0
	ds_bpermute_b32 v1, v66, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v67, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v68, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v69, v0
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB0_2
; %bb.8:                                ;   in Loop: Header=BB0_3 Depth=1
	s_mul_i32 s12, s16, s18
	s_mul_hi_u32 s13, s16, s5
	s_add_i32 s13, s13, s12
	s_mul_i32 s12, s16, s5
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	v_lshl_add_u64 v[0:1], s[12:13], 2, v[56:57]
	global_store_dword v[0:1], v2, off
	s_branch .LBB0_2
.LBB0_9:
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 96
		.amdhsa_next_free_sgpr 21
		.amdhsa_accum_offset 96
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 96
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 21
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2192
; TotalNumSgprs: 27
; NumVgprs: 96
; NumAgprs: 0
; TotalNumVgprs: 96
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 3
; VGPRBlocks: 11
; NumSGPRsForWavesPerEU: 27
; NumVGPRsForWavesPerEU: 96
; AccumOffset: 96
; Occupancy: 5
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 23
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_dwordx2 s[4:5], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	v_lshl_or_b32 v2, s2, 2, v1
	s_mov_b32 s12, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s4, 0
	v_cmp_gt_i32_e32 vcc, s5, v2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_saveexec_b64 s[6:7], s[2:3]
	s_cbranch_execz .LBB1_9
; %bb.1:
	s_load_dwordx4 s[8:11], s[0:1], 0x0
	s_load_dword s13, s[0:1], 0x20
	s_load_dwordx2 s[6:7], s[0:1], 0x10
	v_and_b32_e32 v8, 31, v0
	s_movk_i32 s14, 0xd2
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v6, s10
	v_mov_b32_e32 v7, s11
	v_mad_i64_i32 v[0:1], s[0:1], s13, v2, 0
	v_mad_u64_u32 v[6:7], s[0:1], v0, s14, v[6:7]
	v_mov_b32_e32 v0, v7
	v_mad_u64_u32 v[0:1], s[0:1], v1, s14, v[0:1]
	v_mov_b32_e32 v7, v0
	v_mbcnt_lo_u32_b32 v0, -1, 0
	v_mbcnt_hi_u32_b32 v0, -1, v0
	v_mov_b32_e32 v4, s8
	v_mov_b32_e32 v5, s9
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshlrev_b32_e32 v0, 2, v0
	v_xor_b32_e32 v9, 64, v0
	v_xor_b32_e32 v10, 32, v0
	v_xor_b32_e32 v11, 16, v0
	v_xor_b32_e32 v12, 8, v0
	v_xor_b32_e32 v13, 4, v0
	v_lshl_add_u64 v[0:1], v[2:3], 2, v[4:5]
	v_accvgpr_write_b32 a9, v1
	v_cmp_gt_i32_e32 vcc, s13, v8
	v_accvgpr_write_b32 a0, v8
	v_cmp_eq_u32_e64 s[0:1], 0, v8
	s_ashr_i32 s15, s5, 31
	v_accvgpr_write_b32 a8, v0
	s_movk_i32 s16, 0x130
	v_mov_b32_e32 v47, 15
	v_mov_b32_e32 v48, 4
	v_mov_b32_e32 v49, 2
	v_mov_b32_e32 v50, 48
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s12, s12, 1
	s_cmp_lg_u32 s12, s4
	s_cbranch_scc0 .LBB1_9
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_5 Depth 2
	v_mov_b32_e32 v46, 0
	s_and_saveexec_b64 s[8:9], vcc
	s_cbranch_execz .LBB1_7
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	v_accvgpr_write_b32 a7, v13
	v_accvgpr_write_b32 a6, v12
	v_accvgpr_write_b32 a5, v11
	v_accvgpr_write_b32 a4, v10
	v_accvgpr_write_b32 a1, v9
	s_mov_b64 s[10:11], 0
	v_mov_b32_e32 v46, 0
	v_accvgpr_read_b32 v31, a0
.LBB1_5:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_mul_lo_u32 v0, v31, s4
	v_add_u32_e32 v2, s12, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b64_e32 v[0:1], s[6:7]
	v_mad_u64_u32 v[18:19], s[2:3], v31, s14, v[6:7]
	v_mad_u64_u32 v[16:17], s[2:3], v2, s16, v[0:1]
	global_load_dwordx4 v[0:3], v[18:19], off offset:128
	v_accvgpr_write_b32 a2, v6
	v_accvgpr_write_b32 a3, v7
	global_load_dwordx4 v[4:7], v[18:19], off
	v_add_u32_e32 v31, 32, v31
	s_waitcnt vmcnt(1)
	v_lshlrev_b16_e32 v9, 4, v0
	v_and_b32_e32 v9, 48, v9
	v_lshlrev_b16_e32 v29, 2, v0
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, 15, v4
	v_or_b32_e32 v8, v9, v8
	v_subrev_u16_e32 v76, 32, v8
	global_load_dwordx4 v[8:11], v[18:19], off offset:32
	v_and_b32_e32 v29, 48, v29
	v_lshrrev_b32_e32 v12, 8, v0
	v_lshrrev_b32_e32 v20, 8, v4
	v_lshrrev_b32_e32 v13, 8, v1
	v_lshrrev_b32_e32 v21, 8, v5
	v_lshrrev_b32_e32 v14, 8, v2
	v_lshrrev_b32_e32 v22, 8, v6
	v_lshrrev_b32_e32 v15, 8, v3
	v_lshrrev_b32_e32 v23, 8, v7
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v28, 15, v8
	v_or_b32_e32 v28, v29, v28
	v_subrev_u16_e32 v73, 32, v28
	v_lshrrev_b16_e32 v28, 4, v4
	v_and_b32_e32 v28, 15, v28
	v_and_b32_e32 v29, 48, v0
	v_or_b32_e32 v28, v29, v28
	v_subrev_u16_e32 v67, 32, v28
	v_lshrrev_b16_e32 v28, 4, v8
	v_lshrrev_b16_e32 v29, 2, v0
	v_and_b32_e32 v28, 15, v28
	v_and_b32_e32 v29, 48, v29
	v_or_b32_e32 v28, v29, v28
	v_lshlrev_b16_e32 v29, 4, v12
	v_subrev_u16_e32 v64, 32, v28
	v_and_b32_e32 v28, 15, v20
	v_and_b32_e32 v29, 48, v29
	v_lshrrev_b32_e32 v24, 8, v8
	v_or_b32_e32 v28, v29, v28
	v_lshlrev_b16_e32 v29, 2, v12
	v_subrev_u16_e32 v86, 32, v28
	v_and_b32_e32 v28, 15, v24
	v_and_b32_e32 v29, 48, v29
	v_or_b32_e32 v28, v29, v28
	v_lshrrev_b16_e32 v20, 4, v20
	v_subrev_u16_e32 v77, 32, v28
	v_and_b32_e32 v20, 15, v20
	v_and_b32_e32 v28, 48, v12
	v_or_b32_e32 v20, v28, v20
	v_subrev_u16_e32 v69, 32, v20
	v_lshrrev_b16_e32 v20, 4, v24
	v_lshrrev_b16_e32 v12, 2, v12
	v_and_b32_e32 v20, 15, v20
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v12, v12, v20
	v_lshlrev_b16_sdwa v20, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v65, 32, v12
	v_and_b32_sdwa v12, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v12, v20, v12
	v_lshlrev_b16_sdwa v20, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v90, 32, v12
	v_and_b32_sdwa v12, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v12, v20, v12
	v_subrev_u16_e32 v80, 32, v12
	v_lshrrev_b32_e32 v12, 20, v4
	v_and_b32_e32 v12, 15, v12
	v_and_b32_sdwa v20, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v12, v20, v12
	v_subrev_u16_e32 v71, 32, v12
	v_lshrrev_b32_e32 v12, 20, v8
	v_lshrrev_b32_e32 v20, 18, v0
	v_and_b32_e32 v12, 15, v12
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v12, v20, v12
	v_lshlrev_b16_sdwa v20, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v66, 32, v12
	v_and_b32_sdwa v12, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v12, v20, v12
	v_lshlrev_b16_sdwa v20, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v94, 32, v12
	v_and_b32_sdwa v12, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v12, v20, v12
	v_subrev_u16_e32 v83, 32, v12
	v_lshrrev_b32_e32 v4, 28, v4
	v_and_b32_sdwa v12, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v4, v12, v4
	v_lshrrev_b32_e32 v0, 26, v0
	v_subrev_u16_e32 v74, 32, v4
	v_lshrrev_b32_e32 v4, 28, v8
	v_and_b32_e32 v0, 48, v0
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16_e32 v4, 4, v1
	v_subrev_u16_e32 v68, 32, v0
	v_and_b32_e32 v0, 15, v5
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 2, v1
	v_subrev_u16_e32 v98, 32, v0
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v87, 32, v0
	v_lshrrev_b16_e32 v0, 4, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v1
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v78, 32, v0
	v_lshrrev_b16_e32 v0, 4, v9
	v_lshrrev_b16_e32 v4, 2, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 4, v13
	v_subrev_u16_e32 v70, 32, v0
	v_and_b32_e32 v0, 15, v21
	v_and_b32_e32 v4, 48, v4
	v_lshrrev_b32_e32 v25, 8, v9
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 2, v13
	v_subrev_u16_e32 v102, 32, v0
	v_and_b32_e32 v0, 15, v25
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v91, 32, v0
	v_lshrrev_b16_e32 v0, 4, v21
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v13
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v81, 32, v0
	v_lshrrev_b16_e32 v0, 4, v25
	v_lshrrev_b16_e32 v4, 2, v13
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v72, 32, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v106, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v95, 32, v0
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v4, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v84, 32, v0
	v_lshrrev_b32_e32 v0, 20, v9
	v_lshrrev_b32_e32 v4, 18, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v75, 32, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v110, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v99, 32, v0
	v_lshrrev_b32_e32 v0, 28, v5
	v_and_b32_sdwa v4, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b32_e32 v1, 26, v1
	v_subrev_u16_e32 v88, 32, v0
	v_lshrrev_b32_e32 v0, 28, v9
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v2
	v_subrev_u16_e32 v79, 32, v0
	v_and_b32_e32 v0, 15, v6
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v2
	v_subrev_u16_e32 v113, 32, v0
	v_and_b32_e32 v0, 15, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v103, 32, v0
	v_lshrrev_b16_e32 v0, 4, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v2
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v92, 32, v0
	v_lshrrev_b16_e32 v0, 4, v10
	v_lshrrev_b16_e32 v1, 2, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v14
	v_subrev_u16_e32 v82, 32, v0
	v_and_b32_e32 v0, 15, v22
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v26, 8, v10
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v14
	v_subrev_u16_e32 v116, 32, v0
	v_and_b32_e32 v0, 15, v26
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v107, 32, v0
	v_lshrrev_b16_e32 v0, 4, v22
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v14
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v96, 32, v0
	v_lshrrev_b16_e32 v0, 4, v26
	v_lshrrev_b16_e32 v1, 2, v14
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v85, 32, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v119, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v111, 32, v0
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v100, 32, v0
	v_lshrrev_b32_e32 v0, 20, v10
	v_lshrrev_b32_e32 v1, 18, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v89, 32, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v121, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v114, 32, v0
	v_lshrrev_b32_e32 v0, 28, v6
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	v_subrev_u16_e32 v104, 32, v0
	v_lshrrev_b32_e32 v0, 28, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v3
	v_subrev_u16_e32 v93, 32, v0
	v_and_b32_e32 v0, 15, v7
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v3
	v_subrev_u16_e32 v123, 32, v0
	v_and_b32_e32 v0, 15, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v117, 32, v0
	v_lshrrev_b16_e32 v0, 4, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v3
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v108, 32, v0
	v_lshrrev_b16_e32 v0, 4, v11
	v_lshrrev_b16_e32 v1, 2, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v15
	v_subrev_u16_e32 v97, 32, v0
	v_and_b32_e32 v0, 15, v23
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v27, 8, v11
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v15
	v_subrev_u16_e32 v125, 32, v0
	v_and_b32_e32 v0, 15, v27
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v120, 32, v0
	v_lshrrev_b16_e32 v0, 4, v23
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v15
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v112, 32, v0
	v_lshrrev_b16_e32 v0, 4, v27
	v_lshrrev_b16_e32 v1, 2, v15
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v101, 32, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v126, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v122, 32, v0
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v115, 32, v0
	v_lshrrev_b32_e32 v0, 20, v11
	v_lshrrev_b32_e32 v1, 18, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v105, 32, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v128, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v124, 32, v0
	v_lshrrev_b32_e32 v0, 28, v7
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	v_subrev_u16_e32 v118, 32, v0
	v_lshrrev_b32_e32 v0, 28, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v109, 32, v0
	global_load_dwordx4 v[0:3], v[18:19], off offset:144
	global_load_dwordx4 v[4:7], v[18:19], off offset:16
	s_waitcnt vmcnt(1)
	v_lshlrev_b16_e32 v9, 4, v0
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, 15, v4
	v_and_b32_e32 v9, 48, v9
	v_or_b32_e32 v8, v9, v8
	v_subrev_u16_e32 v200, 32, v8
	global_load_dwordx4 v[8:11], v[18:19], off offset:48
	v_lshlrev_b16_e32 v29, 2, v0
	v_and_b32_e32 v29, 48, v29
	v_lshrrev_b32_e32 v15, 8, v0
	v_lshrrev_b32_e32 v20, 8, v4
	v_lshrrev_b32_e32 v14, 8, v1
	v_lshrrev_b32_e32 v21, 8, v5
	v_lshrrev_b32_e32 v13, 8, v2
	v_lshrrev_b32_e32 v22, 8, v6
	v_lshrrev_b32_e32 v12, 8, v3
	v_lshrrev_b32_e32 v23, 8, v7
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v28, 15, v8
	v_or_b32_e32 v28, v29, v28
	v_subrev_u16_e32 v197, 32, v28
	v_lshrrev_b16_e32 v28, 4, v4
	v_and_b32_e32 v28, 15, v28
	v_and_b32_e32 v29, 48, v0
	v_or_b32_e32 v28, v29, v28
	v_subrev_u16_e32 v191, 32, v28
	v_lshrrev_b16_e32 v28, 4, v8
	v_lshrrev_b16_e32 v29, 2, v0
	v_and_b32_e32 v28, 15, v28
	v_and_b32_e32 v29, 48, v29
	v_or_b32_e32 v28, v29, v28
	v_lshlrev_b16_e32 v29, 4, v15
	v_subrev_u16_e32 v185, 32, v28
	v_and_b32_e32 v28, 15, v20
	v_and_b32_e32 v29, 48, v29
	v_lshrrev_b32_e32 v24, 8, v8
	v_or_b32_e32 v28, v29, v28
	v_lshlrev_b16_e32 v29, 2, v15
	v_subrev_u16_e32 v210, 32, v28
	v_and_b32_e32 v28, 15, v24
	v_and_b32_e32 v29, 48, v29
	v_or_b32_e32 v28, v29, v28
	v_lshrrev_b16_e32 v20, 4, v20
	v_subrev_u16_e32 v201, 32, v28
	v_and_b32_e32 v20, 15, v20
	v_and_b32_e32 v28, 48, v15
	v_or_b32_e32 v20, v28, v20
	v_subrev_u16_e32 v193, 32, v20
	v_lshrrev_b16_e32 v20, 4, v24
	v_lshrrev_b16_e32 v15, 2, v15
	v_and_b32_e32 v20, 15, v20
	v_and_b32_e32 v15, 48, v15
	v_or_b32_e32 v15, v15, v20
	v_lshlrev_b16_sdwa v20, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v188, 32, v15
	v_and_b32_sdwa v15, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v15, v20, v15
	v_lshlrev_b16_sdwa v20, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v214, 32, v15
	v_and_b32_sdwa v15, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v15, v20, v15
	v_subrev_u16_e32 v204, 32, v15
	v_lshrrev_b32_e32 v15, 20, v4
	v_and_b32_e32 v15, 15, v15
	v_and_b32_sdwa v20, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v15, v20, v15
	v_subrev_u16_e32 v195, 32, v15
	v_lshrrev_b32_e32 v15, 20, v8
	v_lshrrev_b32_e32 v20, 18, v0
	v_and_b32_e32 v15, 15, v15
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v15, v20, v15
	v_lshlrev_b16_sdwa v20, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v190, 32, v15
	v_and_b32_sdwa v15, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v15, v20, v15
	v_lshlrev_b16_sdwa v20, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v218, 32, v15
	v_and_b32_sdwa v15, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v20, 48, v20
	v_or_b32_e32 v15, v20, v15
	v_subrev_u16_e32 v207, 32, v15
	v_lshrrev_b32_e32 v4, 28, v4
	v_and_b32_sdwa v15, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v4, v15, v4
	v_lshrrev_b32_e32 v0, 26, v0
	v_subrev_u16_e32 v198, 32, v4
	v_lshrrev_b32_e32 v4, 28, v8
	v_and_b32_e32 v0, 48, v0
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16_e32 v4, 4, v1
	v_subrev_u16_e32 v192, 32, v0
	v_and_b32_e32 v0, 15, v5
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 2, v1
	v_subrev_u16_e32 v222, 32, v0
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v211, 32, v0
	v_lshrrev_b16_e32 v0, 4, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v1
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v202, 32, v0
	v_lshrrev_b16_e32 v0, 4, v9
	v_lshrrev_b16_e32 v4, 2, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 4, v14
	v_subrev_u16_e32 v194, 32, v0
	v_and_b32_e32 v0, 15, v21
	v_and_b32_e32 v4, 48, v4
	v_lshrrev_b32_e32 v25, 8, v9
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 2, v14
	v_subrev_u16_e32 v226, 32, v0
	v_and_b32_e32 v0, 15, v25
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v215, 32, v0
	v_lshrrev_b16_e32 v0, 4, v21
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v14
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v205, 32, v0
	v_lshrrev_b16_e32 v0, 4, v25
	v_lshrrev_b16_e32 v4, 2, v14
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v196, 32, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v230, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v219, 32, v0
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v4, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v208, 32, v0
	v_lshrrev_b32_e32 v0, 20, v9
	v_lshrrev_b32_e32 v4, 18, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v199, 32, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v234, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v223, 32, v0
	v_lshrrev_b32_e32 v0, 28, v5
	v_and_b32_sdwa v4, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b32_e32 v1, 26, v1
	v_subrev_u16_e32 v212, 32, v0
	v_lshrrev_b32_e32 v0, 28, v9
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v2
	v_subrev_u16_e32 v203, 32, v0
	v_and_b32_e32 v0, 15, v6
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v2
	v_subrev_u16_e32 v237, 32, v0
	v_and_b32_e32 v0, 15, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v227, 32, v0
	v_lshrrev_b16_e32 v0, 4, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v2
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v216, 32, v0
	v_lshrrev_b16_e32 v0, 4, v10
	v_lshrrev_b16_e32 v1, 2, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v13
	v_subrev_u16_e32 v206, 32, v0
	v_and_b32_e32 v0, 15, v22
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v26, 8, v10
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v13
	v_subrev_u16_e32 v240, 32, v0
	v_and_b32_e32 v0, 15, v26
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v231, 32, v0
	v_lshrrev_b16_e32 v0, 4, v22
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v13
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v220, 32, v0
	v_lshrrev_b16_e32 v0, 4, v26
	v_lshrrev_b16_e32 v1, 2, v13
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v209, 32, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v243, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v235, 32, v0
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v224, 32, v0
	v_lshrrev_b32_e32 v0, 20, v10
	v_lshrrev_b32_e32 v1, 18, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v213, 32, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v245, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v238, 32, v0
	v_lshrrev_b32_e32 v0, 28, v6
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	v_subrev_u16_e32 v228, 32, v0
	v_lshrrev_b32_e32 v0, 28, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v3
	v_subrev_u16_e32 v217, 32, v0
	v_and_b32_e32 v0, 15, v7
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v3
	v_subrev_u16_e32 v247, 32, v0
	v_and_b32_e32 v0, 15, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v241, 32, v0
	v_lshrrev_b16_e32 v0, 4, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v3
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v232, 32, v0
	v_lshrrev_b16_e32 v0, 4, v11
	v_lshrrev_b16_e32 v1, 2, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v12
	v_subrev_u16_e32 v221, 32, v0
	v_and_b32_e32 v0, 15, v23
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v27, 8, v11
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v12
	v_subrev_u16_e32 v249, 32, v0
	v_and_b32_e32 v0, 15, v27
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v244, 32, v0
	v_lshrrev_b16_e32 v0, 4, v23
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v12
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v236, 32, v0
	v_lshrrev_b16_e32 v0, 4, v27
	v_lshrrev_b16_e32 v1, 2, v12
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v225, 32, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v250, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v246, 32, v0
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v239, 32, v0
	v_lshrrev_b32_e32 v0, 20, v11
	v_lshrrev_b32_e32 v1, 18, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v229, 32, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v251, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v248, 32, v0
	v_lshrrev_b32_e32 v0, 28, v7
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	v_subrev_u16_e32 v242, 32, v0
	v_lshrrev_b32_e32 v0, 28, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v233, 32, v0
	global_load_dwordx4 v[0:3], v[18:19], off offset:160
	global_load_dwordx4 v[4:7], v[18:19], off offset:64
	s_waitcnt vmcnt(1)
	v_lshlrev_b16_e32 v9, 4, v0
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, 15, v4
	v_and_b32_e32 v9, 48, v9
	v_or_b32_e32 v8, v9, v8
	v_subrev_u16_e32 v13, 32, v8
	global_load_dwordx4 v[8:11], v[18:19], off offset:96
	v_lshlrev_b16_e32 v30, 2, v0
	v_and_b32_e32 v30, 48, v30
	v_lshrrev_b32_e32 v12, 8, v0
	v_lshrrev_b32_e32 v21, 8, v4
	v_lshlrev_b16_e32 v32, 2, v12
	v_and_b32_e32 v32, 48, v32
	v_lshrrev_b32_e32 v14, 8, v1
	v_lshrrev_b32_e32 v22, 8, v5
	v_lshrrev_b32_e32 v15, 8, v2
	v_lshrrev_b32_e32 v23, 8, v6
	v_lshrrev_b32_e32 v20, 8, v3
	v_lshrrev_b32_e32 v24, 8, v7
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v29, 15, v8
	v_or_b32_e32 v29, v30, v29
	v_subrev_u16_e32 v142, 32, v29
	v_lshrrev_b16_e32 v29, 4, v4
	v_and_b32_e32 v29, 15, v29
	v_and_b32_e32 v30, 48, v0
	v_or_b32_e32 v29, v30, v29
	v_subrev_u16_e32 v29, 32, v29
	v_accvgpr_write_b32 a26, v29
	v_lshrrev_b16_e32 v29, 4, v8
	v_lshrrev_b16_e32 v30, 2, v0
	v_and_b32_e32 v29, 15, v29
	v_and_b32_e32 v30, 48, v30
	v_or_b32_e32 v29, v30, v29
	v_subrev_u16_e32 v29, 32, v29
	v_lshlrev_b16_e32 v30, 4, v12
	v_accvgpr_write_b32 a10, v29
	v_and_b32_e32 v29, 15, v21
	v_and_b32_e32 v30, 48, v30
	v_lshrrev_b32_e32 v25, 8, v8
	v_or_b32_e32 v29, v30, v29
	v_subrev_u16_e32 v30, 32, v29
	v_and_b32_e32 v29, 15, v25
	v_or_b32_e32 v29, v32, v29
	v_lshrrev_b16_e32 v21, 4, v21
	v_subrev_u16_e32 v145, 32, v29
	v_and_b32_e32 v21, 15, v21
	v_and_b32_e32 v29, 48, v12
	v_or_b32_e32 v21, v29, v21
	v_subrev_u16_e32 v21, 32, v21
	v_accvgpr_write_b32 a27, v21
	v_lshrrev_b16_e32 v21, 4, v25
	v_lshrrev_b16_e32 v12, 2, v12
	v_and_b32_e32 v21, 15, v21
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v12, v12, v21
	v_subrev_u16_e32 v12, 32, v12
	v_lshlrev_b16_sdwa v21, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_accvgpr_write_b32 a11, v12
	v_and_b32_sdwa v12, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v21, 48, v21
	v_or_b32_e32 v12, v21, v12
	v_lshlrev_b16_sdwa v21, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v32, 32, v12
	v_and_b32_sdwa v12, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v21, 48, v21
	v_or_b32_e32 v12, v21, v12
	v_subrev_u16_e32 v147, 32, v12
	v_lshrrev_b32_e32 v12, 20, v4
	v_and_b32_e32 v12, 15, v12
	v_and_b32_sdwa v21, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v12, v21, v12
	v_subrev_u16_e32 v12, 32, v12
	v_accvgpr_write_b32 a28, v12
	v_lshrrev_b32_e32 v12, 20, v8
	v_lshrrev_b32_e32 v21, 18, v0
	v_and_b32_e32 v12, 15, v12
	v_and_b32_e32 v21, 48, v21
	v_or_b32_e32 v12, v21, v12
	v_subrev_u16_e32 v12, 32, v12
	v_lshlrev_b16_sdwa v21, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_accvgpr_write_b32 a12, v12
	v_and_b32_sdwa v12, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v21, 48, v21
	v_or_b32_e32 v12, v21, v12
	v_lshlrev_b16_sdwa v21, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v33, 32, v12
	v_and_b32_sdwa v12, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v21, 48, v21
	v_or_b32_e32 v12, v21, v12
	v_subrev_u16_e32 v149, 32, v12
	v_lshrrev_b32_e32 v4, 28, v4
	v_and_b32_sdwa v12, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v4, v12, v4
	v_lshrrev_b32_e32 v0, 26, v0
	v_subrev_u16_e32 v51, 32, v4
	v_lshrrev_b32_e32 v4, 28, v8
	v_and_b32_e32 v0, 48, v0
	v_or_b32_e32 v0, v0, v4
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_e32 v4, 4, v1
	v_accvgpr_write_b32 a13, v0
	v_and_b32_e32 v0, 15, v5
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 2, v1
	v_subrev_u16_e32 v34, 32, v0
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v152, 32, v0
	v_lshrrev_b16_e32 v0, 4, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v1
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v52, 32, v0
	v_lshrrev_b16_e32 v0, 4, v9
	v_lshrrev_b16_e32 v4, 2, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_e32 v4, 4, v14
	v_accvgpr_write_b32 a14, v0
	v_and_b32_e32 v0, 15, v22
	v_and_b32_e32 v4, 48, v4
	v_lshrrev_b32_e32 v26, 8, v9
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v4, 2, v14
	v_subrev_u16_e32 v35, 32, v0
	v_and_b32_e32 v0, 15, v26
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v154, 32, v0
	v_lshrrev_b16_e32 v0, 4, v22
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v14
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v53, 32, v0
	v_lshrrev_b16_e32 v0, 4, v26
	v_lshrrev_b16_e32 v4, 2, v14
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_sdwa v4, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_accvgpr_write_b32 a15, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v36, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v156, 32, v0
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v4, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v54, 32, v0
	v_lshrrev_b32_e32 v0, 20, v9
	v_lshrrev_b32_e32 v4, 18, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_sdwa v4, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_accvgpr_write_b32 a16, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_sdwa v4, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v37, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_subrev_u16_e32 v159, 32, v0
	v_lshrrev_b32_e32 v0, 28, v5
	v_and_b32_sdwa v4, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v4, v0
	v_lshrrev_b32_e32 v1, 26, v1
	v_subrev_u16_e32 v55, 32, v0
	v_lshrrev_b32_e32 v0, 28, v9
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_e32 v1, 4, v2
	v_accvgpr_write_b32 a17, v0
	v_and_b32_e32 v0, 15, v6
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v2
	v_subrev_u16_e32 v38, 32, v0
	v_and_b32_e32 v0, 15, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v161, 32, v0
	v_lshrrev_b16_e32 v0, 4, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v2
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v56, 32, v0
	v_lshrrev_b16_e32 v0, 4, v10
	v_lshrrev_b16_e32 v1, 2, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_e32 v1, 4, v15
	v_accvgpr_write_b32 a18, v0
	v_and_b32_e32 v0, 15, v23
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v27, 8, v10
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v15
	v_subrev_u16_e32 v39, 32, v0
	v_and_b32_e32 v0, 15, v27
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v163, 32, v0
	v_lshrrev_b16_e32 v0, 4, v23
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v15
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v57, 32, v0
	v_lshrrev_b16_e32 v0, 4, v27
	v_lshrrev_b16_e32 v1, 2, v15
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_accvgpr_write_b32 a19, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v40, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v165, 32, v0
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v58, 32, v0
	v_lshrrev_b32_e32 v0, 20, v10
	v_lshrrev_b32_e32 v1, 18, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_accvgpr_write_b32 a20, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v41, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v167, 32, v0
	v_lshrrev_b32_e32 v0, 28, v6
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	v_subrev_u16_e32 v59, 32, v0
	v_lshrrev_b32_e32 v0, 28, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_e32 v1, 4, v3
	v_accvgpr_write_b32 a21, v0
	v_and_b32_e32 v0, 15, v7
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v3
	v_subrev_u16_e32 v42, 32, v0
	v_and_b32_e32 v0, 15, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v168, 32, v0
	v_lshrrev_b16_e32 v0, 4, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v3
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v60, 32, v0
	v_lshrrev_b16_e32 v0, 4, v11
	v_lshrrev_b16_e32 v1, 2, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_e32 v1, 4, v20
	v_accvgpr_write_b32 a22, v0
	v_and_b32_e32 v0, 15, v24
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v28, 8, v11
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v20
	v_subrev_u16_e32 v43, 32, v0
	v_and_b32_e32 v0, 15, v28
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v169, 32, v0
	v_lshrrev_b16_e32 v0, 4, v24
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v20
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v61, 32, v0
	v_lshrrev_b16_e32 v0, 4, v28
	v_lshrrev_b16_e32 v1, 2, v20
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_accvgpr_write_b32 a23, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v44, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v170, 32, v0
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v62, 32, v0
	v_lshrrev_b32_e32 v0, 20, v11
	v_lshrrev_b32_e32 v1, 18, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_accvgpr_write_b32 a24, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v45, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v171, 32, v0
	v_lshrrev_b32_e32 v0, 28, v7
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	v_subrev_u16_e32 v63, 32, v0
	v_lshrrev_b32_e32 v0, 28, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v0, 32, v0
	v_accvgpr_write_b32 a25, v0
	global_load_dwordx4 v[0:3], v[18:19], off offset:176
	global_load_dwordx4 v[4:7], v[18:19], off offset:80
	s_waitcnt vmcnt(1)
	v_lshlrev_b16_e32 v9, 4, v0
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, 15, v4
	v_and_b32_e32 v9, 48, v9
	v_or_b32_e32 v8, v9, v8
	v_subrev_u16_e32 v252, 32, v8
	global_load_dwordx4 v[8:11], v[18:19], off offset:112
	v_lshlrev_b16_e32 v127, 2, v0
	v_and_b32_e32 v127, 48, v127
	v_lshrrev_b32_e32 v12, 8, v0
	v_lshrrev_b32_e32 v14, 8, v4
	v_lshlrev_b16_e32 v129, 4, v12
	v_and_b32_e32 v129, 48, v129
	v_lshrrev_b32_e32 v15, 8, v1
	v_lshrrev_b32_e32 v20, 8, v5
	v_lshrrev_b32_e32 v22, 8, v2
	v_lshrrev_b32_e32 v23, 8, v6
	v_lshrrev_b32_e32 v25, 8, v3
	v_lshrrev_b32_e32 v26, 8, v7
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v29, 15, v8
	v_or_b32_e32 v29, v127, v29
	v_subrev_u16_e32 v172, 32, v29
	v_lshrrev_b16_e32 v29, 4, v4
	v_and_b32_e32 v29, 15, v29
	v_and_b32_e32 v127, 48, v0
	v_or_b32_e32 v29, v127, v29
	v_subrev_u16_e32 v140, 32, v29
	v_lshrrev_b16_e32 v29, 4, v8
	v_lshrrev_b16_e32 v127, 2, v0
	v_and_b32_e32 v29, 15, v29
	v_and_b32_e32 v127, 48, v127
	v_or_b32_e32 v29, v127, v29
	v_subrev_u16_e32 v127, 32, v29
	v_and_b32_e32 v29, 15, v14
	v_lshrrev_b32_e32 v21, 8, v8
	v_or_b32_e32 v29, v129, v29
	v_lshlrev_b16_e32 v129, 2, v12
	v_subrev_u16_e32 v253, 32, v29
	v_and_b32_e32 v29, 15, v21
	v_and_b32_e32 v129, 48, v129
	v_or_b32_e32 v29, v129, v29
	v_lshrrev_b16_e32 v14, 4, v14
	v_subrev_u16_e32 v173, 32, v29
	v_and_b32_e32 v14, 15, v14
	v_and_b32_e32 v29, 48, v12
	v_or_b32_e32 v14, v29, v14
	v_subrev_u16_e32 v141, 32, v14
	v_lshrrev_b16_e32 v14, 4, v21
	v_lshrrev_b16_e32 v12, 2, v12
	v_and_b32_e32 v14, 15, v14
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v12, v12, v14
	v_lshlrev_b16_sdwa v14, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v129, 32, v12
	v_and_b32_sdwa v12, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v14, 48, v14
	v_or_b32_e32 v12, v14, v12
	v_lshlrev_b16_sdwa v14, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v254, 32, v12
	v_and_b32_sdwa v12, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v14, 48, v14
	v_or_b32_e32 v12, v14, v12
	v_subrev_u16_e32 v174, 32, v12
	v_lshrrev_b32_e32 v12, 20, v4
	v_and_b32_e32 v12, 15, v12
	v_and_b32_sdwa v14, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v12, v14, v12
	v_subrev_u16_e32 v143, 32, v12
	v_lshrrev_b32_e32 v12, 20, v8
	v_lshrrev_b32_e32 v14, 18, v0
	v_and_b32_e32 v12, 15, v12
	v_and_b32_e32 v14, 48, v14
	v_or_b32_e32 v12, v14, v12
	v_lshlrev_b16_sdwa v14, v48, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v130, 32, v12
	v_and_b32_sdwa v12, v4, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v14, 48, v14
	v_or_b32_e32 v12, v14, v12
	v_lshlrev_b16_sdwa v14, v49, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v255, 32, v12
	v_and_b32_sdwa v12, v8, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v14, 48, v14
	v_or_b32_e32 v12, v14, v12
	v_subrev_u16_e32 v175, 32, v12
	v_lshrrev_b32_e32 v4, 28, v4
	v_and_b32_sdwa v12, v0, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v4, v12, v4
	v_lshrrev_b32_e32 v0, 26, v0
	v_subrev_u16_e32 v144, 32, v4
	v_lshrrev_b32_e32 v4, 28, v8
	v_and_b32_e32 v0, 48, v0
	v_or_b32_e32 v0, v0, v4
	v_lshlrev_b16_e32 v4, 4, v1
	v_subrev_u16_e32 v8, 32, v0
	v_and_b32_e32 v0, 15, v5
	v_and_b32_e32 v4, 48, v4
	v_or_b32_e32 v0, v4, v0
	v_lshlrev_b16_e32 v12, 2, v1
	v_subrev_u16_e32 v4, 32, v0
	v_and_b32_e32 v0, 15, v9
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v176, 32, v0
	v_lshrrev_b16_e32 v0, 4, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v12, 48, v1
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v146, 32, v0
	v_lshrrev_b16_e32 v0, 4, v9
	v_lshrrev_b16_e32 v12, 2, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_lshlrev_b16_e32 v12, 4, v15
	v_subrev_u16_e32 v131, 32, v0
	v_and_b32_e32 v0, 15, v20
	v_and_b32_e32 v12, 48, v12
	v_lshrrev_b32_e32 v24, 8, v9
	v_or_b32_e32 v0, v12, v0
	v_lshlrev_b16_e32 v12, 2, v15
	v_subrev_u16_e32 v14, 32, v0
	v_and_b32_e32 v0, 15, v24
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v177, 32, v0
	v_lshrrev_b16_e32 v0, 4, v20
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v12, 48, v15
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v148, 32, v0
	v_lshrrev_b16_e32 v0, 4, v24
	v_lshrrev_b16_e32 v12, 2, v15
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_lshlrev_b16_sdwa v12, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v132, 32, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_lshlrev_b16_sdwa v12, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v15, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v178, 32, v0
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v12, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v150, 32, v0
	v_lshrrev_b32_e32 v0, 20, v9
	v_lshrrev_b32_e32 v12, 18, v1
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_lshlrev_b16_sdwa v12, v48, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v133, 32, v0
	v_and_b32_sdwa v0, v5, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_lshlrev_b16_sdwa v12, v49, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v20, 32, v0
	v_and_b32_sdwa v0, v9, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v12, 48, v12
	v_or_b32_e32 v0, v12, v0
	v_subrev_u16_e32 v179, 32, v0
	v_lshrrev_b32_e32 v0, 28, v5
	v_and_b32_sdwa v5, v1, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v5, v0
	v_lshrrev_b32_e32 v1, 26, v1
	v_subrev_u16_e32 v151, 32, v0
	v_lshrrev_b32_e32 v0, 28, v9
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v2
	v_subrev_u16_e32 v9, 32, v0
	v_and_b32_e32 v0, 15, v6
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v2
	v_subrev_u16_e32 v5, 32, v0
	v_and_b32_e32 v0, 15, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v180, 32, v0
	v_lshrrev_b16_e32 v0, 4, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v2
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v153, 32, v0
	v_lshrrev_b16_e32 v0, 4, v10
	v_lshrrev_b16_e32 v1, 2, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v22
	v_subrev_u16_e32 v134, 32, v0
	v_and_b32_e32 v0, 15, v23
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v27, 8, v10
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v22
	v_subrev_u16_e32 v21, 32, v0
	v_and_b32_e32 v0, 15, v27
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v181, 32, v0
	v_lshrrev_b16_e32 v0, 4, v23
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v22
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v155, 32, v0
	v_lshrrev_b16_e32 v0, 4, v27
	v_lshrrev_b16_e32 v1, 2, v22
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v135, 32, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v22, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v182, 32, v0
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v157, 32, v0
	v_lshrrev_b32_e32 v0, 20, v10
	v_lshrrev_b32_e32 v1, 18, v2
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v136, 32, v0
	v_and_b32_sdwa v0, v6, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v23, 32, v0
	v_and_b32_sdwa v0, v10, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v183, 32, v0
	v_lshrrev_b32_e32 v0, 28, v6
	v_and_b32_sdwa v1, v2, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v2
	v_subrev_u16_e32 v158, 32, v0
	v_lshrrev_b32_e32 v0, 28, v10
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v3
	v_subrev_u16_e32 v10, 32, v0
	v_and_b32_e32 v0, 15, v7
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v3
	v_subrev_u16_e32 v6, 32, v0
	v_and_b32_e32 v0, 15, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v184, 32, v0
	v_lshrrev_b16_e32 v0, 4, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v3
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v160, 32, v0
	v_lshrrev_b16_e32 v0, 4, v11
	v_lshrrev_b16_e32 v1, 2, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 4, v25
	v_subrev_u16_e32 v137, 32, v0
	v_and_b32_e32 v0, 15, v26
	v_and_b32_e32 v1, 48, v1
	v_lshrrev_b32_e32 v28, 8, v11
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_e32 v1, 2, v25
	v_subrev_u16_e32 v24, 32, v0
	v_and_b32_e32 v0, 15, v28
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v186, 32, v0
	v_lshrrev_b16_e32 v0, 4, v26
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v25
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v162, 32, v0
	v_lshrrev_b16_e32 v0, 4, v28
	v_lshrrev_b16_e32 v1, 2, v25
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v138, 32, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_subrev_u16_e32 v25, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v187, 32, v0
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b32_e32 v0, 15, v0
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v164, 32, v0
	v_lshrrev_b32_e32 v0, 20, v11
	v_lshrrev_b32_e32 v1, 18, v3
	v_and_b32_e32 v0, 15, v0
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v48, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v139, 32, v0
	v_and_b32_sdwa v0, v7, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b16_sdwa v1, v49, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_subrev_u16_e32 v12, 32, v0
	v_and_b32_sdwa v0, v11, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v189, 32, v0
	v_lshrrev_b32_e32 v0, 28, v7
	v_and_b32_sdwa v1, v3, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v0, v1, v0
	v_lshrrev_b32_e32 v1, 26, v3
	v_subrev_u16_e32 v166, 32, v0
	v_lshrrev_b32_e32 v0, 28, v11
	v_and_b32_e32 v1, 48, v1
	v_or_b32_e32 v0, v1, v0
	v_subrev_u16_e32 v11, 32, v0
	global_load_dwordx4 v[0:3], v[16:17], off
	v_bfe_i32 v26, v86, 0, 16
	v_bfe_i32 v86, v210, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v7, sext(v0), sext(v76) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v27, v0, 8, 8
	v_mad_i32_i24 v7, v27, v26, v7
	v_mul_i32_i24_sdwa v26, sext(v0), sext(v90) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v0, sext(v0), sext(v94) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v0, v7, v26, v0
	v_mul_i32_i24_sdwa v7, sext(v1), sext(v98) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v1), sext(v102) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v0, v0, v7, v26
	v_mul_i32_i24_sdwa v7, sext(v1), sext(v106) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v1, sext(v1), sext(v110) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v0, v0, v7, v1
	v_mul_i32_i24_sdwa v1, sext(v2), sext(v113) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v7, sext(v2), sext(v116) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v0, v0, v1, v7
	v_mul_i32_i24_sdwa v1, sext(v2), sext(v119) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v2, sext(v2), sext(v121) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v0, v0, v1, v2
	v_mul_i32_i24_sdwa v1, sext(v3), sext(v123) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v2, sext(v3), sext(v125) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v0, v0, v1, v2
	v_mul_i32_i24_sdwa v1, sext(v3), sext(v126) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v2, sext(v3), sext(v128) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v0, v1, v2
	global_load_dwordx4 v[0:3], v[18:19], off offset:192
	s_waitcnt vmcnt(0)
	v_bfe_i32 v26, v0, 0, 8
	v_mul_lo_u32 v76, v7, v26
	global_load_dwordx4 v[26:29], v[16:17], off offset:16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v7, sext(v26), sext(v200) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v90, v26, 8, 8
	v_mad_i32_i24 v7, v90, v86, v7
	v_mul_i32_i24_sdwa v86, sext(v26), sext(v214) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v218) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v86, v26
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v222) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v86, sext(v27), sext(v226) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v86
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v230) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v234) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v237) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v240) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v243) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v245) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v247) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v249) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v250) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v251) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_bfe_i32 v26, v0, 8, 8
	v_mad_u64_u32 v[250:251], s[2:3], v7, v26, v[76:77]
	global_load_dwordx4 v[26:29], v[16:17], off offset:32
	v_cmp_le_i32_e64 s[2:3], s13, v31
	s_or_b64 s[10:11], s[2:3], s[10:11]
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v7, sext(v26), sext(v73) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v73, v77, 0, 16
	v_bfe_i32 v76, v26, 8, 8
	v_mad_i32_i24 v7, v76, v73, v7
	v_mul_i32_i24_sdwa v73, sext(v26), sext(v80) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v83) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v73, v26
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v87) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v73, sext(v27), sext(v91) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v73
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v95) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v99) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v103) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v107) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v111) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v114) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v117) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v120) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v122) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v124) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_bfe_i32 v26, v0, 16, 8
	v_mul_lo_u32 v7, v7, v26
	global_load_dwordx4 v[26:29], v[16:17], off offset:48
	v_bfe_i32 v76, v201, 0, 16
	v_ashrrev_i32_e32 v0, 24, v0
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v73, sext(v26), sext(v197) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v77, v26, 8, 8
	v_mad_i32_i24 v73, v77, v76, v73
	v_mul_i32_i24_sdwa v76, sext(v26), sext(v204) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v207) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v73, v76, v26
	v_mul_i32_i24_sdwa v73, sext(v27), sext(v211) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v76, sext(v27), sext(v215) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v73, v76
	v_mul_i32_i24_sdwa v73, sext(v27), sext(v219) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v223) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v73, v27
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v227) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v73, sext(v28), sext(v231) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v73
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v235) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v28), sext(v238) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v241) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v29), sext(v244) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v246) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v29), sext(v248) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_lo_u32 v0, v26, v0
	global_load_dwordx4 v[26:29], v[16:17], off offset:64
	v_add3_u32 v0, v250, v7, v0
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v7, sext(v26), sext(v67) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v67, v69, 0, 16
	v_bfe_i32 v69, v26, 8, 8
	v_mad_i32_i24 v7, v69, v67, v7
	v_mul_i32_i24_sdwa v67, sext(v26), sext(v71) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v74) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v67, v26
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v78) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v67, sext(v27), sext(v81) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v67
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v84) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v88) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v92) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v96) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v100) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v104) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v108) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v112) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v115) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v118) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_bfe_i32 v26, v1, 0, 8
	v_mul_lo_u32 v7, v7, v26
	global_load_dwordx4 v[26:29], v[16:17], off offset:80
	v_bfe_i32 v69, v193, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v67, sext(v26), sext(v191) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v71, v26, 8, 8
	v_mad_i32_i24 v67, v71, v69, v67
	v_mul_i32_i24_sdwa v69, sext(v26), sext(v195) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v198) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v67, v69, v26
	v_mul_i32_i24_sdwa v67, sext(v27), sext(v202) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v69, sext(v27), sext(v205) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v67, v69
	v_mul_i32_i24_sdwa v67, sext(v27), sext(v208) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v212) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v67, v27
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v216) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v67, sext(v28), sext(v220) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v67
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v224) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v28), sext(v228) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v232) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v29), sext(v236) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v239) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v29), sext(v242) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_bfe_i32 v27, v1, 8, 8
	v_mul_lo_u32 v26, v26, v27
	v_add3_u32 v0, v0, v7, v26
	global_load_dwordx4 v[26:29], v[16:17], off offset:96
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v7, sext(v26), sext(v64) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v64, v65, 0, 16
	v_bfe_i32 v65, v26, 8, 8
	v_mad_i32_i24 v7, v65, v64, v7
	v_mul_i32_i24_sdwa v64, sext(v26), sext(v66) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v68) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v64, v26
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v70) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v64, sext(v27), sext(v72) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v64
	v_mul_i32_i24_sdwa v26, sext(v27), sext(v75) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v79) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v82) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v85) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v28), sext(v89) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v93) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v97) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v101) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_mul_i32_i24_sdwa v26, sext(v29), sext(v105) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v109) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v26, v27
	v_bfe_i32 v26, v1, 16, 8
	v_mul_lo_u32 v7, v7, v26
	global_load_dwordx4 v[26:29], v[16:17], off offset:112
	v_bfe_i32 v65, v188, 0, 16
	v_ashrrev_i32_e32 v1, 24, v1
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v64, sext(v26), sext(v185) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v66, v26, 8, 8
	v_mad_i32_i24 v64, v66, v65, v64
	v_mul_i32_i24_sdwa v65, sext(v26), sext(v190) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v192) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v64, v65, v26
	v_mul_i32_i24_sdwa v64, sext(v27), sext(v194) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v65, sext(v27), sext(v196) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v64, v65
	v_mul_i32_i24_sdwa v64, sext(v27), sext(v199) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v27, sext(v27), sext(v203) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v64, v27
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v206) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v64, sext(v28), sext(v209) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v64
	v_mul_i32_i24_sdwa v27, sext(v28), sext(v213) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v28), sext(v217) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v221) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v29), sext(v225) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_i32_i24_sdwa v27, sext(v29), sext(v229) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v28, sext(v29), sext(v233) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v26, v26, v27, v28
	v_mul_lo_u32 v1, v26, v1
	global_load_dwordx4 v[26:29], v[16:17], off offset:128
	v_add3_u32 v0, v0, v7, v1
	v_bfe_i32 v7, v30, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v1, sext(v26), sext(v13) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v13, v26, 8, 8
	v_mad_i32_i24 v1, v13, v7, v1
	v_mul_i32_i24_sdwa v7, sext(v26), sext(v32) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v26), sext(v33) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v7, v13
	v_mul_i32_i24_sdwa v7, sext(v27), sext(v34) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v27), sext(v35) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v7, v13
	v_mul_i32_i24_sdwa v7, sext(v27), sext(v36) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v27), sext(v37) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v7, v13
	v_mul_i32_i24_sdwa v7, sext(v28), sext(v38) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v28), sext(v39) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v7, v13
	v_mul_i32_i24_sdwa v7, sext(v28), sext(v40) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v28), sext(v41) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v7, v13
	v_mul_i32_i24_sdwa v7, sext(v29), sext(v42) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v29), sext(v43) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v7, v13
	v_mul_i32_i24_sdwa v7, sext(v29), sext(v44) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v29), sext(v45) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	global_load_dwordx4 v[26:29], v[16:17], off offset:144
	v_add3_u32 v1, v1, v7, v13
	v_bfe_i32 v7, v2, 0, 8
	v_mul_lo_u32 v1, v1, v7
	v_bfe_i32 v13, v253, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v7, sext(v26), sext(v252) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v30, v26, 8, 8
	v_mad_i32_i24 v7, v30, v13, v7
	v_mul_i32_i24_sdwa v13, sext(v26), sext(v254) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v26, sext(v26), sext(v255) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v7, v7, v13, v26
	v_mul_i32_i24_sdwa v4, sext(v27), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v27), sext(v14) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v4, v7, v4, v13
	v_mul_i32_i24_sdwa v7, sext(v27), sext(v15) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v27), sext(v20) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v4, v7, v13
	v_mul_i32_i24_sdwa v5, sext(v28), sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v7, sext(v28), sext(v21) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v7
	v_mul_i32_i24_sdwa v5, sext(v28), sext(v22) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v7, sext(v28), sext(v23) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v7
	v_mul_i32_i24_sdwa v5, sext(v29), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v6, sext(v29), sext(v24) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v6
	v_mul_i32_i24_sdwa v5, sext(v29), sext(v25) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v6, sext(v29), sext(v12) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v2, 8, 8
	v_mul_lo_u32 v4, v4, v5
	v_add3_u32 v0, v0, v1, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:160
	v_bfe_i32 v12, v145, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v1, sext(v4), sext(v142) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v13, v4, 8, 8
	v_mad_i32_i24 v1, v13, v12, v1
	v_mul_i32_i24_sdwa v12, sext(v4), sext(v147) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v4), sext(v149) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v12, v4
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v152) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v12, sext(v5), sext(v154) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v4, v12
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v156) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v5), sext(v159) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v161) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v163) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v165) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v167) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v168) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v169) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v170) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v171) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v2, 16, 8
	v_mul_lo_u32 v1, v1, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:176
	v_bfe_i32 v13, v173, 0, 16
	v_ashrrev_i32_e32 v2, 24, v2
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v12, sext(v4), sext(v172) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v14, v4, 8, 8
	v_mad_i32_i24 v12, v14, v13, v12
	v_mul_i32_i24_sdwa v13, sext(v4), sext(v174) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v4), sext(v175) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v12, v13, v4
	v_mul_i32_i24_sdwa v12, sext(v5), sext(v176) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v13, sext(v5), sext(v177) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v4, v4, v12, v13
	v_mul_i32_i24_sdwa v12, sext(v5), sext(v178) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v5), sext(v179) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v4, v12, v5
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v180) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v12, sext(v6), sext(v181) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v12
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v182) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v6, sext(v6), sext(v183) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v6
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v184) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v6, sext(v7), sext(v186) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v6
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v187) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v6, sext(v7), sext(v189) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v4, v4, v5, v6
	v_mul_lo_u32 v2, v4, v2
	global_load_dwordx4 v[4:7], v[16:17], off offset:192
	v_add3_u32 v0, v0, v1, v2
	v_accvgpr_read_b32 v1, a26
	v_accvgpr_read_b32 v2, a27
	v_bfe_i32 v2, v2, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v1, sext(v4), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v12, v4, 8, 8
	v_mad_i32_i24 v1, v12, v2, v1
	v_accvgpr_read_b32 v2, a28
	v_mul_i32_i24_sdwa v2, sext(v4), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v4), sext(v51) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_mul_i32_i24_sdwa v2, sext(v5), sext(v52) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v53) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_mul_i32_i24_sdwa v2, sext(v5), sext(v54) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v55) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_mul_i32_i24_sdwa v2, sext(v6), sext(v56) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v57) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_mul_i32_i24_sdwa v2, sext(v6), sext(v58) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v59) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_mul_i32_i24_sdwa v2, sext(v7), sext(v60) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v61) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_mul_i32_i24_sdwa v2, sext(v7), sext(v62) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v63) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:208
	v_bfe_i32 v2, v3, 0, 8
	v_mul_lo_u32 v1, v1, v2
	v_bfe_i32 v12, v141, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v2, sext(v4), sext(v140) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v13, v4, 8, 8
	v_mad_i32_i24 v2, v13, v12, v2
	v_mul_i32_i24_sdwa v12, sext(v4), sext(v143) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v4), sext(v144) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v12, v4
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v146) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v12, sext(v5), sext(v148) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v12
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v150) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v5), sext(v151) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v153) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v155) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v157) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v158) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v160) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v162) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v164) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v166) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v3, 8, 8
	v_mul_lo_u32 v2, v2, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:224
	v_add3_u32 v0, v0, v1, v2
	v_accvgpr_read_b32 v1, a10
	v_accvgpr_read_b32 v2, a11
	v_bfe_i32 v2, v2, 0, 16
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v1, sext(v4), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v12, v4, 8, 8
	v_mad_i32_i24 v1, v12, v2, v1
	v_accvgpr_read_b32 v2, a12
	v_accvgpr_read_b32 v12, a13
	v_mul_i32_i24_sdwa v2, sext(v4), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v4), sext(v12) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_accvgpr_read_b32 v2, a14
	v_accvgpr_read_b32 v4, a15
	v_mul_i32_i24_sdwa v2, sext(v5), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_accvgpr_read_b32 v2, a16
	v_accvgpr_read_b32 v4, a17
	v_mul_i32_i24_sdwa v2, sext(v5), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_accvgpr_read_b32 v2, a18
	v_accvgpr_read_b32 v4, a19
	v_mul_i32_i24_sdwa v2, sext(v6), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_accvgpr_read_b32 v2, a20
	v_accvgpr_read_b32 v4, a21
	v_mul_i32_i24_sdwa v2, sext(v6), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_accvgpr_read_b32 v2, a22
	v_accvgpr_read_b32 v4, a23
	v_mul_i32_i24_sdwa v2, sext(v7), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	v_accvgpr_read_b32 v2, a24
	v_accvgpr_read_b32 v4, a25
	v_mul_i32_i24_sdwa v2, sext(v7), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v1, v1, v2, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:240
	v_bfe_i32 v2, v3, 16, 8
	v_mul_lo_u32 v1, v1, v2
	v_bfe_i32 v12, v129, 0, 16
	v_ashrrev_i32_e32 v3, 24, v3
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v2, sext(v4), sext(v127) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_bfe_i32 v13, v4, 8, 8
	v_mad_i32_i24 v2, v13, v12, v2
	v_mul_i32_i24_sdwa v12, sext(v4), sext(v130) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v4, sext(v4), sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v12, v4
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v131) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v8, sext(v5), sext(v132) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v8
	v_mul_i32_i24_sdwa v4, sext(v5), sext(v133) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v5), sext(v9) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v134) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v135) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v6), sext(v136) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v6), sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v137) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v138) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_i32_i24_sdwa v4, sext(v7), sext(v139) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
	v_mul_i32_i24_sdwa v5, sext(v7), sext(v11) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
	v_add3_u32 v2, v2, v4, v5
	v_mul_lo_u32 v2, v2, v3
	v_add3_u32 v0, v0, v1, v2
	global_load_ushort v1, v[18:19], off offset:208
	global_load_dword v2, v[16:17], off offset:288
	v_cvt_f32_i32_e32 v0, v0
	v_accvgpr_read_b32 v7, a3
	v_accvgpr_read_b32 v6, a2
	s_waitcnt vmcnt(1)
	v_cvt_f32_f16_e32 v1, v1
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v1, v2, v1
	v_fmac_f32_e32 v46, v1, v0
	s_andn2_b64 exec, exec, s[10:11]
	s_cbranch_execnz .LBB1_5
; %bb.6:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[10:11]
	v_accvgpr_read_b32 v9, a1
	v_accvgpr_read_b32 v10, a4
	v_accvgpr_read_b32 v11, a5
	v_accvgpr_read_b32 v12, a6
	v_accvgpr_read_b32 v13, a7
.LBB1_7:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[8:9]
	ds_bpermute_b32 v0, v9, v46
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v46, v0
	ds_bpermute_b32 v1, v10, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v11, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v12, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v13, v0
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB1_2
; %bb.8:                                ;   in Loop: Header=BB1_3 Depth=1
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	s_mul_i32 s8, s12, s15
	s_mul_hi_u32 s9, s12, s5
	v_accvgpr_read_b32 v0, a8
	s_add_i32 s9, s9, s8
	s_mul_i32 s8, s12, s5
	v_accvgpr_read_b32 v1, a9
	v_lshl_add_u64 v[0:1], s[8:9], 2, v[0:1]
	global_store_dword v[0:1], v2, off
	s_branch .LBB1_2
.LBB1_9:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 285
		.amdhsa_next_free_sgpr 17
		.amdhsa_accum_offset 256
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 29
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 17
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 10888
; TotalNumSgprs: 23
; NumVgprs: 256
; NumAgprs: 29
; TotalNumVgprs: 285
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 35
; NumSGPRsForWavesPerEU: 23
; NumVGPRsForWavesPerEU: 285
; AccumOffset: 256
; Occupancy: 1
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 63
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_dwordx2 s[4:5], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	v_lshl_or_b32 v2, s2, 2, v1
	s_mov_b32 s7, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s4, 0
	v_cmp_gt_i32_e32 vcc, s5, v2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_saveexec_b64 s[8:9], s[2:3]
	s_cbranch_execz .LBB2_11
; %bb.1:
	s_load_dwordx4 s[12:15], s[0:1], 0x0
	s_load_dword s20, s[0:1], 0x20
	s_load_dwordx2 s[8:9], s[0:1], 0x10
	v_and_b32_e32 v12, 31, v0
	v_ashrrev_i32_e32 v3, 31, v2
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s12
	v_mov_b32_e32 v5, s13
	v_mad_i64_i32 v[6:7], s[0:1], s20, v2, 0
	s_movk_i32 s21, 0xd2
	v_lshl_add_u64 v[2:3], v[2:3], 2, v[4:5]
	v_mul_hi_u32_u24_e32 v5, 0xd2, v12
	v_mul_u32_u24_e32 v4, 0xd2, v12
	v_mul_lo_u32 v7, v7, s21
	v_mbcnt_lo_u32_b32 v8, -1, 0
	v_mad_u64_u32 v[4:5], s[2:3], v6, s21, v[4:5]
	v_mov_b64_e32 v[0:1], s[14:15]
	v_mbcnt_hi_u32_b32 v8, -1, v8
	v_add_u32_e32 v5, v7, v5
	v_mad_u64_u32 v[0:1], s[0:1], v6, s21, v[0:1]
	v_lshlrev_b32_e32 v8, 2, v8
	v_lshl_add_u64 v[4:5], s[14:15], 0, v[4:5]
	s_mov_b64 s[2:3], 0xc0
	v_cmp_gt_i32_e32 vcc, s20, v12
	v_add_u32_e32 v1, v7, v1
	v_xor_b32_e32 v13, 64, v8
	v_xor_b32_e32 v14, 32, v8
	v_xor_b32_e32 v15, 16, v8
	v_xor_b32_e32 v16, 8, v8
	v_xor_b32_e32 v17, 4, v8
	v_cmp_eq_u32_e64 s[0:1], 0, v12
	s_ashr_i32 s22, s5, 31
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[2:3]
	v_mul_lo_u32 v18, s4, v12
	s_lshl_b32 s23, s4, 5
	s_movk_i32 s24, 0x130
	s_movk_i32 s25, 0xff
	s_mov_b32 s26, 0x5040100
	s_mov_b64 s[10:11], 0x1a40
	v_mov_b32_e32 v19, 15
	v_mov_b32_e32 v20, 48
	s_mov_b32 s27, 0
	s_branch .LBB2_3
.LBB2_2:                                ;   in Loop: Header=BB2_3 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s27, s27, 1
	s_cmp_lg_u32 s27, s4
	v_add_u32_e32 v18, 1, v18
	s_cbranch_scc0 .LBB2_11
.LBB2_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB2_5 Depth 2
                                        ;       Child Loop BB2_6 Depth 3
	v_mov_b32_e32 v21, 0
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .LBB2_9
; %bb.4:                                ;   in Loop: Header=BB2_3 Depth=1
	v_mov_b32_e32 v22, 0
	s_mov_b64 s[14:15], 0
	v_mov_b32_e32 v23, v18
	s_waitcnt lgkmcnt(0)
	v_mov_b64_e32 v[6:7], v[4:5]
	v_mov_b32_e32 v24, v12
	v_mov_b32_e32 v21, v22
.LBB2_5:                                ;   Parent Loop BB2_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB2_6 Depth 3
	v_mov_b64_e32 v[8:9], s[8:9]
	v_mad_u64_u32 v[10:11], s[2:3], v23, s24, v[8:9]
	v_mad_u64_u32 v[8:9], s[2:3], v24, s21, v[0:1]
	s_mov_b64 s[2:3], 0
	s_mov_b64 s[16:17], 0
	v_mov_b32_e32 v25, v22
.LBB2_6:                                ;   Parent Loop BB2_3 Depth=1
                                        ;     Parent Loop BB2_5 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	s_bfe_u32 s18, s2, 0x20001
	s_lshr_b32 s6, s2, 3
	s_lshl_b32 s29, s18, 5
	s_and_b32 s28, s16, 16
	s_lshl_b32 s19, s6, 6
	s_sub_i32 s30, s29, 64
	s_cmp_lt_u32 s18, 2
	s_cselect_b32 s29, s29, s30
	s_add_i32 s29, s29, s19
	s_lshl_b32 s30, s18, 1
	s_or_b32 s18, s29, s28
	s_ashr_i32 s19, s18, 31
	v_lshl_add_u64 v[26:27], v[8:9], 0, s[18:19]
	global_load_dwordx2 v[26:27], v[26:27], off
	s_lshl_b32 s6, s6, 5
	s_or_b32 s6, s28, s6
	v_lshl_add_u64 v[28:29], v[8:9], 0, s[6:7]
	s_and_b32 s6, s2, 4
	v_lshl_add_u64 v[30:31], v[10:11], 0, s[16:17]
	s_ashr_i32 s19, s29, 31
	s_add_u32 s16, s16, 16
	s_addc_u32 s17, s17, 0
	s_waitcnt vmcnt(0)
	v_lshrrev_b32_e32 v32, 24, v27
	v_lshrrev_b16_e32 v33, 8, v27
	v_lshrrev_b16_e32 v34, 8, v26
	v_lshrrev_b32_e32 v35, 24, v26
	v_and_b32_sdwa v36, v27, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v27, 0xff, v27
	v_and_b32_e32 v37, 0xff, v26
	v_and_b32_sdwa v26, v26, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_perm_b32 v26, v35, v26, s26
	v_perm_b32 v27, v33, v27, s26
	v_pk_lshrrev_b16 v26, s6, v26 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v27, s6, v27 op_sel_hi:[0,1]
	v_perm_b32 v32, v32, v36, s26
	v_and_b32_sdwa v35, v27, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v36, 15, v27
	v_and_b32_sdwa v38, v26, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v39, 15, v26
	global_load_dwordx4 v[26:29], v[28:29], off offset:128
	v_pk_lshrrev_b16 v32, s6, v32 op_sel_hi:[0,1]
	v_and_b32_sdwa v33, v32, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v32, 15, v32
	v_perm_b32 v34, v34, v37, s26
	v_pk_lshrrev_b16 v34, s6, v34 op_sel_hi:[0,1]
	v_and_b32_sdwa v37, v34, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v34, 15, v34
	s_waitcnt vmcnt(0)
	v_lshrrev_b16_e32 v42, 8, v27
	v_lshrrev_b32_e32 v43, 24, v27
	v_and_b32_e32 v49, 0xff, v27
	v_and_b32_sdwa v27, v27, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_perm_b32 v27, v43, v27, s26
	v_pk_lshrrev_b16 v27, s30, v27 op_sel_hi:[0,1]
	v_perm_b32 v42, v42, v49, s26
	v_lshrrev_b32_e32 v40, 24, v26
	v_lshrrev_b16_e32 v41, 8, v26
	v_and_b32_sdwa v48, v26, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v26, 0xff, v26
	v_pk_lshrrev_b16 v42, s30, v42 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v27, 4, v27 op_sel_hi:[0,1]
	v_perm_b32 v26, v41, v26, s26
	v_pk_lshlrev_b16 v41, 4, v42 op_sel_hi:[0,1]
	v_and_b32_sdwa v42, v27, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v27, 48, v27
	v_or_b32_e32 v27, v27, v32
	v_or_b32_e32 v32, v42, v33
	v_perm_b32 v27, v32, v27, s26
	global_load_dwordx4 v[30:33], v[30:31], off
	v_pk_lshrrev_b16 v26, s30, v26 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v26, 4, v26 op_sel_hi:[0,1]
	v_perm_b32 v40, v40, v48, s26
	v_and_b32_sdwa v48, v26, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v26, 48, v26
	v_and_b32_sdwa v43, v41, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v41, 48, v41
	v_or_b32_e32 v26, v26, v34
	v_or_b32_e32 v34, v48, v37
	v_perm_b32 v26, v34, v26, s26
	v_or_b32_e32 v34, v41, v36
	v_or_b32_e32 v35, v43, v35
	v_pk_lshrrev_b16 v40, s30, v40 op_sel_hi:[0,1]
	v_perm_b32 v34, v35, v34, s26
	v_pk_lshlrev_b16 v40, 4, v40 op_sel_hi:[0,1]
	v_and_b32_sdwa v49, v40, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v40, 48, v40
	v_pk_sub_u16 v27, v27, 32 op_sel_hi:[1,0]
	v_or_b32_e32 v39, v40, v39
	v_or_b32_e32 v38, v49, v38
	v_pk_sub_u16 v34, v34, 32 op_sel_hi:[1,0]
	v_perm_b32 v38, v38, v39, s26
	v_pk_sub_u16 v26, v26, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v38, v38, 32 op_sel_hi:[1,0]
	v_lshrrev_b32_e32 v44, 24, v28
	v_lshrrev_b16_e32 v45, 8, v28
	v_lshrrev_b16_e32 v46, 8, v29
	v_lshrrev_b32_e32 v47, 24, v29
	v_and_b32_sdwa v48, v28, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v28, 0xff, v28
	v_and_b32_e32 v49, 0xff, v29
	v_and_b32_sdwa v29, v29, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_perm_b32 v29, v47, v29, s26
	v_perm_b32 v28, v45, v28, s26
	v_pk_lshrrev_b16 v29, s30, v29 op_sel_hi:[0,1]
	v_perm_b32 v46, v46, v49, s26
	v_pk_lshrrev_b16 v28, s30, v28 op_sel_hi:[0,1]
	v_perm_b32 v44, v44, v48, s26
	v_pk_lshrrev_b16 v46, s30, v46 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v44, s30, v44 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v28, 4, v28 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v29, 4, v29 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v44, 4, v44 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v45, 4, v46 op_sel_hi:[0,1]
	v_and_b32_sdwa v46, v29, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v29, 48, v29
	v_and_b32_sdwa v48, v28, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v28, 48, v28
	v_and_b32_sdwa v49, v44, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v44, 48, v44
	v_and_b32_sdwa v47, v45, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v45, 48, v45
	s_waitcnt vmcnt(0)
	v_lshrrev_b32_e32 v35, 16, v31
	v_ashrrev_i16_e32 v42, 8, v31
	v_bfe_i32 v43, v31, 0, 8
	v_ashrrev_i32_e32 v31, 24, v31
	v_bfe_i32 v35, v35, 0, 8
	v_perm_b32 v31, v31, v35, s26
	v_lshrrev_b32_e32 v36, 16, v30
	v_ashrrev_i16_e32 v41, 8, v30
	v_bfe_i32 v30, v30, 0, 8
	v_pk_mul_lo_u16 v31, v27, v31
	v_perm_b32 v27, v42, v43, s26
	v_ashrrev_i16_e32 v40, 8, v36
	v_bfe_i32 v36, v36, 0, 8
	v_pk_mul_lo_u16 v34, v34, v27
	v_perm_b32 v27, v41, v30, s26
	v_pk_mul_lo_u16 v30, v26, v27
	v_perm_b32 v26, v40, v36, s26
	v_pk_mul_lo_u16 v35, v38, v26
	v_lshl_add_u64 v[26:27], v[8:9], 0, s[18:19]
	global_load_dwordx2 v[26:27], v[26:27], off offset:8
	v_lshrrev_b32_e32 v39, 16, v32
	v_lshrrev_b32_e32 v37, 16, v33
	s_waitcnt vmcnt(0)
	v_lshrrev_b32_e32 v36, 24, v27
	v_lshrrev_b16_e32 v40, 8, v26
	v_and_b32_sdwa v42, v27, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v43, 0xff, v26
	v_lshrrev_b32_e32 v41, 24, v26
	v_and_b32_sdwa v26, v26, s25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_perm_b32 v40, v40, v43, s26
	v_perm_b32 v36, v36, v42, s26
	v_lshrrev_b16_e32 v38, 8, v27
	v_and_b32_e32 v27, 0xff, v27
	v_perm_b32 v26, v41, v26, s26
	v_pk_lshrrev_b16 v40, s6, v40 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v36, s6, v36 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v26, s6, v26 op_sel_hi:[0,1]
	v_perm_b32 v27, v38, v27, s26
	v_and_b32_sdwa v38, v36, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v36, 15, v36
	v_and_b32_sdwa v42, v40, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v40, 15, v40
	v_pk_lshrrev_b16 v27, s6, v27 op_sel_hi:[0,1]
	v_and_b32_sdwa v43, v26, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v26, 15, v26
	v_or_b32_e32 v28, v28, v40
	v_or_b32_e32 v40, v48, v42
	v_or_b32_e32 v29, v29, v36
	v_or_b32_e32 v36, v46, v38
	v_and_b32_sdwa v41, v27, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_e32 v27, 15, v27
	v_or_b32_e32 v26, v44, v26
	v_or_b32_e32 v43, v49, v43
	v_perm_b32 v28, v40, v28, s26
	v_perm_b32 v29, v36, v29, s26
	v_ashrrev_i16_e32 v36, 8, v39
	v_bfe_i32 v38, v39, 0, 8
	v_ashrrev_i16_e32 v39, 8, v32
	v_bfe_i32 v32, v32, 0, 8
	v_perm_b32 v26, v43, v26, s26
	v_pk_sub_u16 v28, v28, 32 op_sel_hi:[1,0]
	v_or_b32_e32 v27, v45, v27
	v_or_b32_e32 v40, v47, v41
	v_ashrrev_i16_e32 v41, 8, v37
	v_bfe_i32 v37, v37, 0, 8
	v_perm_b32 v32, v39, v32, s26
	v_pk_sub_u16 v26, v26, 32 op_sel_hi:[1,0]
	v_perm_b32 v27, v40, v27, s26
	v_pk_sub_u16 v29, v29, 32 op_sel_hi:[1,0]
	v_ashrrev_i16_e32 v40, 8, v33
	v_bfe_i32 v33, v33, 0, 8
	v_perm_b32 v37, v41, v37, s26
	v_pk_mul_lo_u16 v28, v28, v32
	v_perm_b32 v32, v36, v38, s26
	v_pk_sub_u16 v27, v27, 32 op_sel_hi:[1,0]
	v_pk_mul_lo_u16 v29, v29, v37
	v_perm_b32 v33, v40, v33, s26
	v_pk_mul_lo_u16 v26, v26, v32
	v_pk_mul_lo_u16 v27, v27, v33
	v_ashrrev_i32_e32 v32, 16, v35
	v_bfe_i32 v33, v35, 0, 16
	v_ashrrev_i32_e32 v36, 16, v26
	v_bfe_i32 v26, v26, 0, 16
	v_add_u32_sdwa v38, sext(v31), sext(v29) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_add_u32_sdwa v29, sext(v31), sext(v29) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_bfe_i32 v35, v30, 0, 16
	v_bfe_i32 v37, v28, 0, 16
	v_add_u32_sdwa v28, sext(v30), sext(v28) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_add_u32_sdwa v30, sext(v34), sext(v27) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_add_u32_sdwa v27, sext(v34), sext(v27) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_add3_u32 v26, v33, v26, v29
	v_add3_u32 v29, v32, v36, v38
	v_add3_u32 v27, v35, v37, v27
	v_add3_u32 v28, v28, v30, v29
	v_add3_u32 v28, v27, v26, v28
	v_lshl_add_u64 v[26:27], v[6:7], 0, s[2:3]
	global_load_sbyte v26, v[26:27], off
	s_add_u32 s2, s2, 1
	s_addc_u32 s3, s3, 0
	s_cmpk_lg_i32 s16, 0x100
	s_waitcnt vmcnt(0)
	v_mad_i32_i24 v25, v28, v26, v25
	s_cbranch_scc1 .LBB2_6
; %bb.7:                                ;   in Loop: Header=BB2_5 Depth=2
	global_load_ushort v11, v[8:9], off offset:208
	v_mul_lo_u32 v10, v24, s4
	v_add_u32_e32 v10, s27, v10
	v_mov_b64_e32 v[8:9], s[8:9]
	v_mad_u64_u32 v[8:9], s[2:3], v10, s24, v[8:9]
	global_load_dword v8, v[8:9], off offset:288
	v_cvt_f32_i32_e32 v9, v25
	v_add_u32_e32 v24, 32, v24
	v_cmp_le_i32_e64 s[2:3], s20, v24
	v_lshl_add_u64 v[6:7], v[6:7], 0, s[10:11]
	s_or_b64 s[14:15], s[2:3], s[14:15]
	v_add_u32_e32 v23, s23, v23
	s_waitcnt vmcnt(1)
	v_cvt_f32_f16_e32 v10, v11
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v8, v8, v10
	v_fmac_f32_e32 v21, v8, v9
	s_andn2_b64 exec, exec, s[14:15]
	s_cbranch_execnz .LBB2_5
; %bb.8:                                ;   in Loop: Header=BB2_3 Depth=1
	s_or_b64 exec, exec, s[14:15]
.LBB2_9:                                ;   in Loop: Header=BB2_3 Depth=1
	s_or_b64 exec, exec, s[12:13]
	ds_bpermute_b32 v6, v13, v21
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v6, v21, v6
	ds_bpermute_b32 v7, v14, v6
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v6, v6, v7
	ds_bpermute_b32 v7, v15, v6
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v6, v6, v7
	ds_bpermute_b32 v7, v16, v6
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v6, v6, v7
	ds_bpermute_b32 v7, v17, v6
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB2_2
; %bb.10:                               ;   in Loop: Header=BB2_3 Depth=1
	s_mul_i32 s6, s27, s22
	s_mul_hi_u32 s12, s27, s5
	s_add_i32 s13, s12, s6
	s_mul_i32 s12, s27, s5
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v8, v6, v7
	v_lshl_add_u64 v[6:7], s[12:13], 2, v[2:3]
	global_store_dword v[6:7], v8, off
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 50
		.amdhsa_next_free_sgpr 31
		.amdhsa_accum_offset 52
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 50
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 31
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2084
; TotalNumSgprs: 37
; NumVgprs: 50
; NumAgprs: 0
; TotalNumVgprs: 50
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 6
; NumSGPRsForWavesPerEU: 37
; NumVGPRsForWavesPerEU: 50
; AccumOffset: 52
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 12
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_dwordx2 s[14:15], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	v_lshl_or_b32 v2, s2, 2, v1
	s_mov_b32 s26, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s14, 0
	v_cmp_gt_i32_e32 vcc, s15, v2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_saveexec_b64 s[4:5], s[2:3]
	s_cbranch_execz .LBB3_9
; %bb.1:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	s_load_dword s27, s[0:1], 0x20
	s_load_dwordx2 s[16:17], s[0:1], 0x10
	v_and_b32_e32 v28, 31, v0
	v_ashrrev_i32_e32 v3, 31, v2
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s4
	v_mov_b32_e32 v1, s5
	v_lshl_add_u64 v[20:21], v[2:3], 2, v[0:1]
	v_mad_i64_i32 v[0:1], s[2:3], v2, s27, 0
	s_movk_i32 s4, 0xd2
	v_mul_hi_u32_u24_e32 v3, 0xd2, v28
	v_mul_u32_u24_e32 v2, 0xd2, v28
	v_mad_u64_u32 v[2:3], s[2:3], v0, s4, v[2:3]
	v_mov_b32_e32 v0, v3
	v_mad_u64_u32 v[0:1], s[2:3], v1, s4, v[0:1]
	v_mbcnt_lo_u32_b32 v4, -1, 0
	v_mov_b32_e32 v3, v0
	v_mbcnt_hi_u32_b32 v4, -1, v4
	v_lshl_add_u64 v[0:1], s[6:7], 0, v[2:3]
	s_mov_b64 s[2:3], 0x68
	v_lshlrev_b32_e32 v4, 2, v4
	v_lshl_add_u64 v[22:23], v[0:1], 0, s[2:3]
	s_lshl_b32 s2, s14, 5
	v_cmp_gt_i32_e32 vcc, s27, v28
	v_xor_b32_e32 v29, 64, v4
	v_xor_b32_e32 v30, 32, v4
	v_xor_b32_e32 v31, 16, v4
	v_xor_b32_e32 v32, 8, v4
	v_xor_b32_e32 v33, 4, v4
	v_cmp_eq_u32_e64 s[0:1], 0, v28
	s_ashr_i32 s28, s15, 31
	v_mul_lo_u32 v34, s14, v28
	s_mul_i32 s18, s14, 0x2600
	s_movk_i32 s29, 0x130
	s_mul_hi_u32 s19, s2, 0x130
	s_mov_b32 s30, 0xc0c0c0c0
	s_mov_b64 s[20:21], 0x1a40
	s_branch .LBB3_3
.LBB3_2:                                ;   in Loop: Header=BB3_3 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s26, s26, 1
	s_cmp_lg_u32 s26, s14
	v_add_u32_e32 v34, 1, v34
	s_cbranch_scc0 .LBB3_9
.LBB3_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB3_5 Depth 2
	v_mov_b32_e32 v35, 0
	s_and_saveexec_b64 s[22:23], vcc
	s_cbranch_execz .LBB3_7
; %bb.4:                                ;   in Loop: Header=BB3_3 Depth=1
	s_waitcnt lgkmcnt(0)
	v_mov_b64_e32 v[0:1], s[16:17]
	v_mad_u64_u32 v[24:25], s[2:3], v34, s29, v[0:1]
	s_mov_b64 s[24:25], 0
	v_mov_b32_e32 v35, 0
	v_mov_b64_e32 v[26:27], v[22:23]
	v_mov_b32_e32 v36, v28
.LBB3_5:                                ;   Parent Loop BB3_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_add_u32_e32 v16, 0xffffff98, v26
	v_add_u32_e32 v17, 24, v26
	v_add_u32_e32 v18, 0xffffffb8, v26
	v_add_u32_e32 v19, 0xffffffa8, v26
	v_subrev_u32_e32 v38, 56, v26
	v_add_u32_e32 v39, 40, v26
	v_and_b32_e32 v40, 2, v16
	v_lshlrev_b32_e32 v56, 3, v16
	v_and_b32_e32 v41, 2, v18
	v_and_b32_e32 v42, 2, v17
	v_lshlrev_b32_e32 v58, 3, v17
	v_and_b32_e32 v17, 2, v19
	v_lshlrev_b32_e32 v59, 3, v19
	v_and_b32_e32 v19, 2, v38
	v_and_b32_e32 v43, 2, v39
	v_sub_co_u32_e64 v16, s[2:3], 0, v40
	v_lshlrev_b32_e32 v57, 3, v18
	v_lshlrev_b32_e32 v63, 3, v38
	v_sub_co_u32_e64 v18, s[4:5], 0, v41
	v_sub_co_u32_e64 v38, s[6:7], 0, v42
	v_sub_co_u32_e64 v40, s[8:9], 0, v17
	v_sub_co_u32_e64 v42, s[10:11], 0, v19
	v_sub_co_u32_e64 v44, s[12:13], 0, v43
	v_subb_co_u32_e64 v17, s[2:3], 0, 0, s[2:3]
	v_lshlrev_b32_e32 v64, 3, v39
	v_subb_co_u32_e64 v19, s[2:3], 0, 0, s[4:5]
	v_subb_co_u32_e64 v39, s[2:3], 0, 0, s[6:7]
	v_subb_co_u32_e64 v41, s[2:3], 0, 0, s[8:9]
	v_subb_co_u32_e64 v43, s[2:3], 0, 0, s[10:11]
	v_subb_co_u32_e64 v45, s[2:3], 0, 0, s[12:13]
	v_lshl_add_u64 v[46:47], v[26:27], 0, v[16:17]
	v_lshl_add_u64 v[48:49], v[26:27], 0, v[18:19]
	v_lshl_add_u64 v[50:51], v[26:27], 0, v[38:39]
	v_lshl_add_u64 v[52:53], v[26:27], 0, v[40:41]
	v_lshl_add_u64 v[54:55], v[26:27], 0, v[42:43]
	v_lshl_add_u64 v[60:61], v[26:27], 0, v[44:45]
	global_load_dwordx4 v[16:19], v[46:47], off offset:-104
	global_load_dword v65, v[46:47], off offset:-88
	global_load_dwordx4 v[38:41], v[48:49], off offset:-72
	global_load_dword v66, v[48:49], off offset:-56
	global_load_dwordx4 v[42:45], v[50:51], off offset:24
	global_load_dword v67, v[50:51], off offset:40
	global_load_dwordx4 v[8:11], v[24:25], off offset:32
	global_load_dwordx4 v[0:3], v[24:25], off offset:16
	global_load_dwordx4 v[12:15], v[24:25], off
	global_load_dwordx4 v[4:7], v[24:25], off offset:96
	global_load_dword v46, v[52:53], off offset:-72
	v_mov_b32_e32 v37, 0
	v_subrev_u32_e32 v62, 40, v26
	v_add_u32_e32 v36, 32, v36
	s_waitcnt vmcnt(10)
	v_alignbit_b32 v68, v17, v16, v56
	v_alignbit_b32 v69, v18, v17, v56
	s_waitcnt vmcnt(9)
	v_alignbit_b32 v65, v65, v19, v56
	v_alignbit_b32 v70, v19, v18, v56
	global_load_dwordx4 v[16:19], v[52:53], off offset:-88
	s_waitcnt vmcnt(9)
	v_alignbit_b32 v71, v39, v38, v57
	v_alignbit_b32 v72, v40, v39, v57
	v_alignbit_b32 v73, v41, v40, v57
	s_waitcnt vmcnt(8)
	v_alignbit_b32 v66, v66, v41, v57
	s_waitcnt vmcnt(7)
	v_alignbit_b32 v48, v43, v42, v58
	global_load_dwordx4 v[38:41], v[54:55], off offset:-56
	global_load_dword v42, v[54:55], off offset:-40
	v_alignbit_b32 v43, v44, v43, v58
	s_waitcnt vmcnt(8)
	v_alignbit_b32 v49, v67, v45, v58
	v_alignbit_b32 v50, v45, v44, v58
	v_add_u32_e32 v52, -8, v26
	v_lshlrev_b32_e32 v55, 3, v52
	s_waitcnt vmcnt(2)
	v_alignbit_b32 v57, v17, v16, v59
	v_alignbit_b32 v58, v18, v17, v59
	v_alignbit_b32 v56, v46, v19, v59
	v_alignbit_b32 v59, v19, v18, v59
	s_waitcnt vmcnt(1)
	v_alignbit_b32 v47, v39, v38, v63
	global_load_dwordx4 v[16:19], v[60:61], off offset:40
	global_load_dword v38, v[60:61], off offset:56
	v_alignbit_b32 v46, v40, v39, v63
	v_alignbit_b32 v45, v41, v40, v63
	v_xor_b32_e32 v40, 0xaaaaaaaa, v48
	s_waitcnt vmcnt(2)
	v_alignbit_b32 v44, v42, v41, v63
	v_xor_b32_e32 v41, 0xaaaaaaaa, v43
	v_xor_b32_e32 v43, 0xaaaaaaaa, v50
	v_lshlrev_b32_e32 v39, 3, v62
	s_waitcnt vmcnt(1)
	v_alignbit_b32 v60, v17, v16, v64
	v_lshlrev_b32_e32 v16, 2, v68
	v_alignbit_b32 v61, v18, v17, v64
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v42, v38, v19, v64
	v_lshlrev_b32_e32 v17, 2, v69
	v_and_b32_e32 v16, 0x3c3c3c3c, v16
	v_lshlrev_b32_e32 v38, 6, v40
	v_alignbit_b32 v63, v19, v18, v64
	v_lshlrev_b32_e32 v18, 2, v70
	v_and_b32_e32 v17, 0x3c3c3c3c, v17
	v_and_or_b32 v16, v38, s30, v16
	v_lshlrev_b32_e32 v38, 6, v41
	v_lshlrev_b32_e32 v19, 2, v65
	v_xor_b32_e32 v64, 0xaaaaaaaa, v49
	v_and_b32_e32 v18, 0x3c3c3c3c, v18
	v_and_or_b32 v17, v38, s30, v17
	v_lshlrev_b32_e32 v38, 6, v43
	v_dot4c_i32_i8_e32 v37, v16, v12
	v_lshlrev_b32_e32 v12, 2, v71
	v_and_b32_e32 v19, 0x3c3c3c3c, v19
	v_and_or_b32 v18, v38, s30, v18
	v_lshlrev_b32_e32 v38, 6, v64
	v_and_b32_e32 v12, 0x3c3c3c3c, v12
	v_lshlrev_b32_e32 v16, 4, v40
	v_and_or_b32 v19, v38, s30, v19
	v_mov_b32_e32 v38, 0
	v_dot4c_i32_i8_e32 v37, v17, v13
	v_lshlrev_b32_e32 v13, 2, v72
	v_and_or_b32 v12, v16, s30, v12
	v_dot4c_i32_i8_e32 v37, v18, v14
	v_lshlrev_b32_e32 v14, 2, v73
	v_and_b32_e32 v13, 0x3c3c3c3c, v13
	v_lshlrev_b32_e32 v17, 4, v41
	v_dot4c_i32_i8_e32 v38, v12, v8
	v_and_b32_e32 v8, 2, v62
	v_dot4c_i32_i8_e32 v37, v19, v15
	v_lshlrev_b32_e32 v15, 2, v66
	v_and_b32_e32 v14, 0x3c3c3c3c, v14
	v_lshlrev_b32_e32 v18, 4, v43
	v_and_or_b32 v13, v17, s30, v13
	v_sub_co_u32_e64 v8, s[2:3], 0, v8
	v_and_b32_e32 v15, 0x3c3c3c3c, v15
	v_lshlrev_b32_e32 v16, 4, v64
	v_and_or_b32 v14, v18, s30, v14
	v_dot4c_i32_i8_e32 v38, v13, v9
	v_subb_co_u32_e64 v9, s[2:3], 0, 0, s[2:3]
	v_and_or_b32 v15, v16, s30, v15
	v_dot4c_i32_i8_e32 v38, v14, v10
	v_lshl_add_u64 v[12:13], v[26:27], 0, v[8:9]
	v_dot4c_i32_i8_e32 v38, v15, v11
	global_load_dwordx4 v[8:11], v[12:13], off offset:-40
	global_load_dword v14, v[12:13], off offset:-24
	global_load_dwordx4 v[16:19], v[24:25], off offset:64
	v_lshlrev_b32_e32 v12, 2, v40
	v_lshlrev_b32_e32 v13, 2, v41
	v_xor_b32_e32 v60, 0xaaaaaaaa, v60
	v_xor_b32_e32 v61, 0xaaaaaaaa, v61
	v_xor_b32_e32 v63, 0xaaaaaaaa, v63
	v_add_u32_e32 v62, 56, v26
	s_waitcnt vmcnt(2)
	v_alignbit_b32 v49, v9, v8, v39
	v_lshrrev_b32_e32 v8, 2, v68
	v_alignbit_b32 v50, v10, v9, v39
	s_waitcnt vmcnt(1)
	v_alignbit_b32 v48, v14, v11, v39
	v_alignbit_b32 v51, v11, v10, v39
	v_lshrrev_b32_e32 v9, 2, v69
	v_lshrrev_b32_e32 v10, 2, v70
	v_lshrrev_b32_e32 v11, 2, v65
	v_and_b32_e32 v8, 0x3c3c3c3c, v8
	v_mov_b32_e32 v39, 0
	v_and_b32_e32 v9, 0x3c3c3c3c, v9
	v_and_b32_e32 v10, 0x3c3c3c3c, v10
	v_lshlrev_b32_e32 v14, 2, v43
	v_and_b32_e32 v11, 0x3c3c3c3c, v11
	v_and_or_b32 v8, v12, s30, v8
	v_lshlrev_b32_e32 v12, 2, v64
	v_and_or_b32 v9, v13, s30, v9
	v_and_or_b32 v10, v14, s30, v10
	v_and_or_b32 v11, v12, s30, v11
	global_load_dwordx4 v[12:15], v[24:25], off offset:48
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v39, v8, v16
	v_and_b32_e32 v8, 2, v52
	v_sub_co_u32_e64 v8, s[2:3], 0, v8
	v_dot4c_i32_i8_e32 v39, v9, v17
	s_nop 0
	v_subb_co_u32_e64 v9, s[2:3], 0, 0, s[2:3]
	v_dot4c_i32_i8_e32 v39, v10, v18
	v_lshl_add_u64 v[16:17], v[26:27], 0, v[8:9]
	v_dot4c_i32_i8_e32 v39, v11, v19
	global_load_dwordx4 v[8:11], v[16:17], off offset:-8
	global_load_dword v18, v[16:17], off offset:8
	v_lshrrev_b32_e32 v17, 2, v72
	v_and_b32_e32 v17, 0x3c3c3c3c, v17
	v_lshrrev_b32_e32 v19, 2, v66
	v_and_or_b32 v17, v41, s30, v17
	v_and_b32_e32 v19, 0x3c3c3c3c, v19
	s_waitcnt vmcnt(1)
	v_alignbit_b32 v53, v9, v8, v55
	v_lshrrev_b32_e32 v8, 2, v71
	v_and_b32_e32 v8, 0x3c3c3c3c, v8
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v52, v18, v11, v55
	v_and_or_b32 v16, v40, s30, v8
	v_mov_b32_e32 v40, 0
	v_lshrrev_b32_e32 v18, 2, v73
	v_and_b32_e32 v18, 0x3c3c3c3c, v18
	v_dot4c_i32_i8_e32 v40, v16, v4
	v_lshlrev_b32_e32 v4, 2, v57
	v_and_or_b32 v41, v43, s30, v18
	v_and_or_b32 v43, v64, s30, v19
	v_dot4c_i32_i8_e32 v40, v17, v5
	v_lshlrev_b32_e32 v5, 2, v58
	v_xor_b32_e32 v64, 0xaaaaaaaa, v42
	v_and_b32_e32 v4, 0x3c3c3c3c, v4
	v_lshlrev_b32_e32 v42, 6, v60
	v_dot4c_i32_i8_e32 v40, v41, v6
	v_mov_b32_e32 v41, 0
	v_lshlrev_b32_e32 v6, 2, v59
	v_and_b32_e32 v5, 0x3c3c3c3c, v5
	v_and_or_b32 v4, v42, s30, v4
	v_lshlrev_b32_e32 v42, 6, v61
	v_dot4c_i32_i8_e32 v40, v43, v7
	v_lshlrev_b32_e32 v7, 2, v56
	v_and_b32_e32 v6, 0x3c3c3c3c, v6
	v_and_or_b32 v5, v42, s30, v5
	v_lshlrev_b32_e32 v42, 6, v63
	v_dot4c_i32_i8_e32 v41, v4, v0
	v_and_b32_e32 v7, 0x3c3c3c3c, v7
	v_and_or_b32 v6, v42, s30, v6
	v_lshlrev_b32_e32 v42, 6, v64
	v_dot4c_i32_i8_e32 v41, v5, v1
	v_and_or_b32 v7, v42, s30, v7
	v_lshlrev_b32_e32 v0, 2, v47
	v_dot4c_i32_i8_e32 v41, v6, v2
	v_dot4c_i32_i8_e32 v41, v7, v3
	v_lshlrev_b32_e32 v3, 2, v44
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v4, 4, v60
	v_lshlrev_b32_e32 v1, 2, v46
	v_and_b32_e32 v3, 0x3c3c3c3c, v3
	v_and_or_b32 v0, v4, s30, v0
	v_lshlrev_b32_e32 v4, 4, v64
	v_mov_b32_e32 v42, 0
	v_lshlrev_b32_e32 v2, 2, v45
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	v_lshlrev_b32_e32 v5, 4, v61
	v_and_or_b32 v7, v4, s30, v3
	v_and_b32_e32 v4, 2, v62
	v_and_b32_e32 v2, 0x3c3c3c3c, v2
	v_lshlrev_b32_e32 v6, 4, v63
	v_and_or_b32 v5, v5, s30, v1
	v_dot4c_i32_i8_e32 v42, v0, v12
	v_sub_co_u32_e64 v4, s[2:3], 0, v4
	v_and_or_b32 v6, v6, s30, v2
	v_dot4c_i32_i8_e32 v42, v5, v13
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, s[2:3]
	v_dot4c_i32_i8_e32 v42, v6, v14
	v_lshl_add_u64 v[12:13], v[26:27], 0, v[4:5]
	v_dot4c_i32_i8_e32 v42, v7, v15
	global_load_dwordx4 v[4:7], v[12:13], off offset:56
	global_load_dword v14, v[12:13], off offset:72
	v_alignbit_b32 v54, v10, v9, v55
	v_alignbit_b32 v55, v11, v10, v55
	global_load_dwordx4 v[8:11], v[24:25], off offset:112
	global_load_dwordx4 v[16:19], v[24:25], off offset:80
	global_load_dwordx4 v[0:3], v[24:25], off offset:128
	v_lshlrev_b32_e32 v62, 3, v62
	v_lshlrev_b32_e32 v13, 2, v61
	v_lshlrev_b32_e32 v12, 2, v60
	v_lshlrev_b32_e32 v15, 2, v64
	v_mov_b32_e32 v43, 0
	s_waitcnt vmcnt(4)
	v_alignbit_b32 v65, v5, v4, v62
	v_alignbit_b32 v66, v6, v5, v62
	s_waitcnt vmcnt(3)
	v_alignbit_b32 v67, v14, v7, v62
	v_alignbit_b32 v62, v7, v6, v62
	v_lshrrev_b32_e32 v4, 2, v57
	v_lshrrev_b32_e32 v5, 2, v58
	v_lshrrev_b32_e32 v6, 2, v59
	v_lshrrev_b32_e32 v7, 2, v56
	global_load_dwordx4 v[56:59], v[24:25], off offset:160
	v_and_b32_e32 v5, 0x3c3c3c3c, v5
	v_and_or_b32 v5, v13, s30, v5
	v_lshrrev_b32_e32 v13, 2, v47
	v_and_b32_e32 v13, 0x3c3c3c3c, v13
	v_and_b32_e32 v4, 0x3c3c3c3c, v4
	v_and_b32_e32 v6, 0x3c3c3c3c, v6
	v_lshlrev_b32_e32 v14, 2, v63
	v_and_or_b32 v47, v60, s30, v13
	v_lshrrev_b32_e32 v13, 2, v46
	v_and_b32_e32 v7, 0x3c3c3c3c, v7
	v_and_or_b32 v4, v12, s30, v4
	v_and_or_b32 v6, v14, s30, v6
	v_mov_b32_e32 v12, 0
	v_and_b32_e32 v13, 0x3c3c3c3c, v13
	v_lshrrev_b32_e32 v14, 2, v45
	v_and_or_b32 v7, v15, s30, v7
	v_and_or_b32 v46, v61, s30, v13
	v_and_b32_e32 v14, 0x3c3c3c3c, v14
	v_lshrrev_b32_e32 v15, 2, v44
	s_waitcnt vmcnt(3)
	v_dot4c_i32_i8_e32 v12, v47, v8
	v_and_or_b32 v45, v63, s30, v14
	v_and_b32_e32 v15, 0x3c3c3c3c, v15
	v_dot4c_i32_i8_e32 v12, v46, v9
	v_and_or_b32 v44, v64, s30, v15
	v_dot4c_i32_i8_e32 v12, v45, v10
	v_dot4c_i32_i8_e32 v12, v44, v11
	v_lshlrev_b32_e32 v11, 2, v49
	v_xor_b32_e32 v63, 0xaaaaaaaa, v65
	v_lshlrev_b32_e32 v44, 2, v50
	v_xor_b32_e32 v64, 0xaaaaaaaa, v66
	v_and_b32_e32 v11, 0x3c3c3c3c, v11
	v_lshlrev_b32_e32 v47, 6, v63
	v_mov_b32_e32 v13, 0
	v_lshlrev_b32_e32 v45, 2, v51
	v_xor_b32_e32 v65, 0xaaaaaaaa, v62
	v_and_b32_e32 v44, 0x3c3c3c3c, v44
	v_and_or_b32 v11, v47, s30, v11
	v_lshlrev_b32_e32 v47, 6, v64
	v_lshlrev_b32_e32 v46, 2, v48
	v_xor_b32_e32 v66, 0xaaaaaaaa, v67
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_and_or_b32 v44, v47, s30, v44
	v_lshlrev_b32_e32 v47, 6, v65
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v13, v11, v0
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_and_or_b32 v45, v47, s30, v45
	v_lshlrev_b32_e32 v47, 6, v66
	v_dot4c_i32_i8_e32 v13, v44, v1
	v_and_or_b32 v46, v47, s30, v46
	v_dot4c_i32_i8_e32 v13, v45, v2
	v_lshlrev_b32_e32 v2, 2, v53
	v_subrev_u32_e32 v8, 24, v26
	v_add_u32_e32 v9, 8, v26
	v_dot4c_i32_i8_e32 v13, v46, v3
	v_lshlrev_b32_e32 v3, 2, v54
	v_and_b32_e32 v2, 0x3c3c3c3c, v2
	v_lshlrev_b32_e32 v11, 4, v63
	v_add_u32_e32 v10, 0x48, v26
	v_and_b32_e32 v47, 2, v8
	v_lshlrev_b32_e32 v62, 3, v8
	v_and_b32_e32 v8, 2, v9
	v_lshlrev_b32_e32 v67, 3, v9
	v_lshlrev_b32_e32 v9, 2, v55
	v_and_b32_e32 v3, 0x3c3c3c3c, v3
	v_and_or_b32 v11, v11, s30, v2
	v_lshlrev_b32_e32 v2, 4, v64
	v_and_b32_e32 v1, 2, v10
	v_lshlrev_b32_e32 v68, 3, v10
	v_lshlrev_b32_e32 v10, 2, v52
	v_and_b32_e32 v9, 0x3c3c3c3c, v9
	v_and_or_b32 v44, v2, s30, v3
	v_lshlrev_b32_e32 v2, 4, v65
	v_mov_b32_e32 v14, 0
	v_and_b32_e32 v3, 0x3c3c3c3c, v10
	v_and_or_b32 v45, v2, s30, v9
	v_lshlrev_b32_e32 v2, 4, v66
	v_dot4c_i32_i8_e32 v43, v4, v16
	v_sub_co_u32_e64 v0, s[2:3], 0, v47
	v_and_or_b32 v46, v2, s30, v3
	v_sub_co_u32_e64 v2, s[4:5], 0, v8
	s_waitcnt vmcnt(0)
	v_dot4c_i32_i8_e32 v14, v11, v56
	v_sub_co_u32_e64 v8, s[6:7], 0, v1
	v_dot4c_i32_i8_e32 v43, v5, v17
	v_subb_co_u32_e64 v1, s[2:3], 0, 0, s[2:3]
	v_subb_co_u32_e64 v9, s[2:3], 0, 0, s[6:7]
	v_dot4c_i32_i8_e32 v14, v44, v57
	v_dot4c_i32_i8_e32 v43, v6, v18
	v_subb_co_u32_e64 v3, s[2:3], 0, 0, s[4:5]
	v_lshl_add_u64 v[10:11], v[26:27], 0, v[0:1]
	v_lshl_add_u64 v[8:9], v[26:27], 0, v[8:9]
	v_dot4c_i32_i8_e32 v14, v45, v58
	v_dot4c_i32_i8_e32 v43, v7, v19
	global_load_dwordx4 v[16:19], v[24:25], off offset:192
	v_lshl_add_u64 v[60:61], v[26:27], 0, v[2:3]
	global_load_dword v56, v[10:11], off offset:-8
	global_load_dword v70, v[8:9], off offset:88
	v_dot4c_i32_i8_e32 v14, v46, v59
	global_load_dwordx4 v[0:3], v[10:11], off offset:-24
	global_load_dwordx4 v[44:47], v[60:61], off offset:8
	global_load_dword v69, v[60:61], off offset:24
	v_lshrrev_b32_e32 v10, 2, v49
	v_lshrrev_b32_e32 v11, 2, v50
	v_and_b32_e32 v10, 0x3c3c3c3c, v10
	v_lshlrev_b32_e32 v50, 2, v63
	v_lshrrev_b32_e32 v49, 2, v51
	v_and_b32_e32 v11, 0x3c3c3c3c, v11
	v_and_or_b32 v10, v50, s30, v10
	v_lshlrev_b32_e32 v50, 2, v64
	global_load_dwordx4 v[4:7], v[26:27], off offset:88
	v_lshrrev_b32_e32 v48, 2, v48
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	v_and_or_b32 v11, v50, s30, v11
	v_lshlrev_b32_e32 v50, 2, v65
	v_and_b32_e32 v48, 0x3c3c3c3c, v48
	v_and_or_b32 v57, v50, s30, v49
	v_lshlrev_b32_e32 v49, 2, v66
	v_and_or_b32 v58, v49, s30, v48
	global_load_dwordx4 v[48:51], v[8:9], off offset:72
	v_mov_b32_e32 v15, 0
	v_cmp_le_i32_e64 s[2:3], s27, v36
	s_or_b64 s[24:25], s[2:3], s[24:25]
	s_waitcnt vmcnt(7)
	v_dot4c_i32_i8_e32 v15, v10, v16
	v_dot4c_i32_i8_e32 v15, v11, v17
	v_dot4c_i32_i8_e32 v15, v57, v18
	v_dot4c_i32_i8_e32 v15, v58, v19
	s_waitcnt vmcnt(4)
	v_alignbit_b32 v57, v1, v0, v62
	v_alignbit_b32 v58, v2, v1, v62
	v_alignbit_b32 v59, v3, v2, v62
	v_lshrrev_b32_e32 v0, 2, v53
	v_lshrrev_b32_e32 v1, 2, v54
	v_lshrrev_b32_e32 v2, 2, v55
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	v_and_b32_e32 v2, 0x3c3c3c3c, v2
	s_waitcnt vmcnt(3)
	v_alignbit_b32 v60, v45, v44, v67
	s_waitcnt vmcnt(1)
	v_bfe_i32 v10, v4, 8, 8
	v_bfe_i32 v11, v4, 0, 8
	v_ashrrev_i32_e32 v8, 24, v4
	v_bfe_i32 v9, v4, 16, 8
	v_alignbit_b32 v4, v56, v3, v62
	v_lshrrev_b32_e32 v3, 2, v52
	v_and_b32_e32 v3, 0x3c3c3c3c, v3
	v_bfe_i32 v16, v5, 0, 8
	v_bfe_i32 v17, v5, 8, 8
	v_alignbit_b32 v61, v46, v45, v67
	v_alignbit_b32 v56, v69, v47, v67
	v_alignbit_b32 v62, v47, v46, v67
	v_ashrrev_i32_e32 v44, 24, v5
	v_bfe_i32 v45, v5, 16, 8
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v5, v49, v48, v68
	v_alignbit_b32 v67, v50, v49, v68
	v_alignbit_b32 v69, v70, v51, v68
	v_alignbit_b32 v68, v51, v50, v68
	v_bfe_i32 v46, v6, 8, 8
	v_bfe_i32 v47, v6, 0, 8
	v_ashrrev_i32_e32 v18, 24, v6
	v_bfe_i32 v19, v6, 16, 8
	v_bfe_i32 v48, v7, 0, 8
	v_bfe_i32 v51, v7, 8, 8
	v_ashrrev_i32_e32 v49, 24, v7
	v_bfe_i32 v50, v7, 16, 8
	v_and_or_b32 v6, v63, s30, v0
	v_and_or_b32 v7, v64, s30, v1
	v_and_or_b32 v54, v65, s30, v2
	v_and_or_b32 v55, v66, s30, v3
	global_load_dwordx4 v[0:3], v[24:25], off offset:224
	v_mov_b32_e32 v52, 0
	v_xor_b32_e32 v5, 0xaaaaaaaa, v5
	v_mov_b32_e32 v53, 0
	v_mul_lo_u32 v15, v15, v48
	s_waitcnt vmcnt(0)
	v_dot4c_i32_i8_e32 v52, v6, v0
	v_dot4c_i32_i8_e32 v52, v7, v1
	v_dot4c_i32_i8_e32 v52, v54, v2
	v_lshlrev_b32_e32 v0, 2, v57
	v_lshlrev_b32_e32 v1, 2, v58
	v_xor_b32_e32 v6, 0xaaaaaaaa, v67
	v_dot4c_i32_i8_e32 v52, v55, v3
	v_lshlrev_b32_e32 v2, 2, v59
	v_xor_b32_e32 v7, 0xaaaaaaaa, v68
	v_lshlrev_b32_e32 v3, 2, v4
	v_xor_b32_e32 v54, 0xaaaaaaaa, v69
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v55, 6, v5
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	v_lshlrev_b32_e32 v63, 6, v6
	v_and_b32_e32 v2, 0x3c3c3c3c, v2
	v_and_or_b32 v55, v55, s30, v0
	v_lshlrev_b32_e32 v0, 6, v7
	v_and_b32_e32 v3, 0x3c3c3c3c, v3
	v_and_or_b32 v63, v63, s30, v1
	v_lshlrev_b32_e32 v1, 6, v54
	v_and_or_b32 v64, v0, s30, v2
	v_and_or_b32 v65, v1, s30, v3
	global_load_dwordx4 v[0:3], v[24:25], off offset:144
	v_lshrrev_b32_e32 v57, 2, v57
	v_lshrrev_b32_e32 v58, 2, v58
	v_and_b32_e32 v57, 0x3c3c3c3c, v57
	v_lshrrev_b32_e32 v59, 2, v59
	v_and_b32_e32 v58, 0x3c3c3c3c, v58
	v_lshrrev_b32_e32 v4, 2, v4
	v_and_b32_e32 v59, 0x3c3c3c3c, v59
	v_and_b32_e32 v4, 0x3c3c3c3c, v4
	s_waitcnt vmcnt(0)
	v_dot4c_i32_i8_e32 v53, v55, v0
	v_lshlrev_b32_e32 v0, 2, v60
	v_dot4c_i32_i8_e32 v53, v63, v1
	v_lshlrev_b32_e32 v1, 2, v61
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	v_lshlrev_b32_e32 v63, 4, v5
	v_dot4c_i32_i8_e32 v53, v64, v2
	v_lshlrev_b32_e32 v2, 2, v62
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	v_and_or_b32 v63, v63, s30, v0
	v_lshlrev_b32_e32 v0, 4, v6
	v_dot4c_i32_i8_e32 v53, v65, v3
	v_lshlrev_b32_e32 v3, 2, v56
	v_and_b32_e32 v2, 0x3c3c3c3c, v2
	v_and_or_b32 v64, v0, s30, v1
	v_lshlrev_b32_e32 v0, 4, v7
	v_and_b32_e32 v1, 0x3c3c3c3c, v3
	v_and_or_b32 v65, v0, s30, v2
	v_lshlrev_b32_e32 v0, 4, v54
	v_and_or_b32 v66, v0, s30, v1
	global_load_dwordx4 v[0:3], v[24:25], off offset:176
	v_mov_b32_e32 v55, 0
	v_lshrrev_b32_e32 v60, 2, v60
	v_lshrrev_b32_e32 v61, 2, v61
	v_lshrrev_b32_e32 v62, 2, v62
	v_and_b32_e32 v60, 0x3c3c3c3c, v60
	v_and_b32_e32 v61, 0x3c3c3c3c, v61
	v_and_b32_e32 v62, 0x3c3c3c3c, v62
	v_and_or_b32 v60, v5, s30, v60
	v_and_or_b32 v61, v6, s30, v61
	v_and_or_b32 v62, v7, s30, v62
	v_lshrrev_b32_e32 v56, 2, v56
	v_and_b32_e32 v56, 0x3c3c3c3c, v56
	s_waitcnt vmcnt(0)
	v_dot4c_i32_i8_e32 v55, v63, v0
	v_lshlrev_b32_e32 v63, 2, v5
	v_dot4c_i32_i8_e32 v55, v64, v1
	v_and_or_b32 v57, v63, s30, v57
	v_lshlrev_b32_e32 v63, 2, v6
	v_dot4c_i32_i8_e32 v55, v65, v2
	v_and_or_b32 v58, v63, s30, v58
	v_lshlrev_b32_e32 v63, 2, v7
	v_dot4c_i32_i8_e32 v55, v66, v3
	global_load_dwordx4 v[0:3], v[24:25], off offset:208
	v_and_or_b32 v59, v63, s30, v59
	v_lshlrev_b32_e32 v63, 2, v54
	v_and_or_b32 v63, v63, s30, v4
	global_load_dwordx4 v[4:7], v[24:25], off offset:240
	v_and_or_b32 v54, v54, s30, v56
	v_mov_b32_e32 v56, 0
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v56, v57, v0
	v_mov_b32_e32 v57, 0
	global_load_dword v0, v[24:25], off offset:288
	v_dot4c_i32_i8_e32 v56, v58, v1
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v57, v60, v4
	global_load_ushort v4, v[26:27], off offset:104
	v_dot4c_i32_i8_e32 v57, v61, v5
	v_dot4c_i32_i8_e32 v56, v59, v2
	v_dot4c_i32_i8_e32 v57, v62, v6
	v_dot4c_i32_i8_e32 v56, v63, v3
	v_mul_lo_u32 v6, v41, v10
	v_dot4c_i32_i8_e32 v57, v54, v7
	v_mul_lo_u32 v3, v39, v16
	v_mul_lo_u32 v16, v12, v44
	v_mul_lo_u32 v10, v13, v47
	v_mul_lo_u32 v12, v53, v46
	v_mul_lo_u32 v13, v56, v51
	v_mad_u64_u32 v[6:7], s[2:3], v42, v8, v[6:7]
	v_mul_lo_u32 v39, v52, v50
	v_lshl_add_u64 v[24:25], v[24:25], 0, s[18:19]
	v_lshl_add_u64 v[26:27], v[26:27], 0, s[20:21]
	s_waitcnt vmcnt(0)
	v_cvt_f32_f16_e32 v1, v4
	v_mul_lo_u32 v4, v37, v11
	v_mad_u64_u32 v[4:5], s[2:3], v38, v9, v[4:5]
	v_mul_f32_e32 v2, 0x3e800000, v1
	v_mul_lo_u32 v1, v43, v17
	v_mul_lo_u32 v17, v40, v45
	v_mul_lo_u32 v37, v57, v49
	v_mad_u64_u32 v[8:9], s[2:3], v55, v18, v[12:13]
	v_mad_u64_u32 v[10:11], s[2:3], v14, v19, v[10:11]
	v_add3_u32 v3, v4, v3, v17
	v_add3_u32 v1, v6, v1, v16
	v_add3_u32 v6, v10, v15, v39
	v_add3_u32 v7, v8, v13, v37
	v_cvt_f32_i32_e32 v5, v1
	v_cvt_f32_i32_e32 v4, v3
	v_cvt_f32_i32_e32 v7, v7
	v_cvt_f32_i32_e32 v6, v6
	v_pk_mul_f32 v[4:5], v[2:3], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[4:5], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[0:1], v[2:3] op_sel_hi:[0,1]
	v_add_f32_e32 v2, 0, v4
	v_add_f32_e32 v2, v2, v5
	v_add_f32_e32 v0, v2, v0
	v_add_f32_e32 v0, v0, v1
	v_add_f32_e32 v35, v35, v0
	s_andn2_b64 exec, exec, s[24:25]
	s_cbranch_execnz .LBB3_5
; %bb.6:                                ;   in Loop: Header=BB3_3 Depth=1
	s_or_b64 exec, exec, s[24:25]
.LBB3_7:                                ;   in Loop: Header=BB3_3 Depth=1
	s_or_b64 exec, exec, s[22:23]
	ds_bpermute_b32 v0, v29, v35
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v35, v0
	ds_bpermute_b32 v1, v30, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v31, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v32, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v33, v0
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB3_2
; %bb.8:                                ;   in Loop: Header=BB3_3 Depth=1
	s_mul_i32 s4, s26, s28
	s_mul_hi_u32 s5, s26, s15
	s_add_i32 s5, s5, s4
	s_mul_i32 s4, s26, s15
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	v_lshl_add_u64 v[0:1], s[4:5], 2, v[20:21]
	global_store_dword v[0:1], v2, off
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 74
		.amdhsa_next_free_sgpr 31
		.amdhsa_accum_offset 76
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 74
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 31
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4108
; TotalNumSgprs: 37
; NumVgprs: 74
; NumAgprs: 0
; TotalNumVgprs: 74
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 37
; NumVGPRsForWavesPerEU: 74
; AccumOffset: 76
; Occupancy: 6
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 18
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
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
  - .agpr_count:     0
    .args:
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
    .sgpr_count:     27
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     96
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     29
    .args:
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
    .private_segment_fixed_size: 0
    .sgpr_count:     23
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     285
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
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
    .sgpr_count:     37
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     50
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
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
    .sgpr_count:     37
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     74
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
